"""Messages are data, and each front end words them."""

import pickle

from fabgen.errors import InputError
from fabgen.notices import Notice, Voice

LONG_JOB = Notice("long-job", "{name} is slow. Set {option:artwork.detail=plain}, or run {command:coupon}.", name="Oak")


class Labels(Voice):
    def option(self, key, value):
        return f"[{key.rpartition('.')[2]}: {value}]"

    def command(self, name):
        return f"the {name} step"


def test_each_voice_words_options_and_commands_in_its_own_way():
    assert str(LONG_JOB) == "Oak is slow. Set artwork.detail=plain, or run `fabgen coupon`."
    assert Labels().message(LONG_JOB) == "Oak is slow. Set [detail: plain], or run the coupon step."


def test_a_users_text_is_never_taken_for_a_template():
    notice = Notice("odd-name", "There is no {name}.", name="{option:board.size} board.size")
    assert Labels().message(notice) == "There is no {option:board.size} board.size."


def test_an_error_keeps_its_notice_between_processes():
    error = pickle.loads(pickle.dumps(InputError(LONG_JOB, place="mine.yaml:7", key="material.name")))
    assert (error.notice.code, error.place, error.key) == ("long-job", "mine.yaml:7", "material.name")
    assert str(error) == f"mine.yaml:7: material.name: {error.message}"
