"""Why a value cannot be used, in our words and not the validator's."""

from pydantic_core import ErrorDetails

from fabgen.errors import shortened, suggestion
from fabgen.settings.describe import accepted, unit
from fabgen.settings.model import Material
from fabgen.settings.options import Option, options


def explained(error: ErrorDetails, option: Option) -> str:
    inner = [part for part in error["loc"][2:] if isinstance(part, str)]
    if option.key.startswith("materials.") and inner:
        if inner[-1] not in Material.model_fields:
            return f"a material has no option {shortened(inner[-1])}. {suggestion(inner[-1], Material.model_fields)}"
        return f"{inner[-1]}: {_cause(error, options()[f'material.{inner[-1]}'])}"
    return _cause(error, option)


def _cause(error: ErrorDetails, option: Option) -> str:
    value, context = error["input"], error.get("ctx", {})
    suffix = f" {unit(option)}".rstrip().replace(" %", "%")
    found = f"{value:g}{suffix}" if isinstance(value, float) else shortened(value)
    match error["type"]:
        case "value_error":
            return f"{context['error']}."
        case "greater_than_equal":
            return f"{found} is too small. Use {context['ge']:g}{suffix} or more."
        case "greater_than":
            return f"{found} is too small. Use more than {context['gt']:g}{suffix}."
        case "less_than_equal":
            return f"{found} is too large. Use {context['le']:,.10g}{suffix} or less."
        case "less_than":
            return f"{found} is too large. Use less than {context['lt']:,.0f}{suffix}."
        case "too_long":
            return f"this lists too many. Give at most {context['max_length']}."
        case "string_too_long":
            return f"{found} is too long. Use at most {context['max_length']} characters."
        case "too_short" | "string_too_short":
            return "this is empty. Give a value, or leave the option out."
        case "literal_error":
            return f"{found} is not a choice here. Use {context['expected']}."
        case "bool_parsing" | "bool_type":
            return f"{found} is neither yes nor no. Write true or false."
        case "int_parsing" | "int_type" | "int_from_float":
            return f"{found} is not a whole number. Write one in digits."
        case "string_pattern_mismatch" if "#" in context["pattern"]:
            return f'{found} is not a colour. Write one such as "#ff0000", in quotes.'
        case "string_pattern_mismatch":
            return f"{found} holds a line break or a control character. Write it on one line."
        case _:
            return f"{found} cannot be used here. This option takes: {accepted(option)}."
