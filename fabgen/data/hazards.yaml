# Materials that must never be lasered, by the names that shops use (source: x-p.nu/en/untillatna-material).
gives off toxic, corrosive gas:
  [pvc, vinyl, polyvinyl, imitation leather, faux leather, artificial leather, fake leather, pleather, leatherette, sintra, forex]
melts and catches fire:
  [abs, hdpe, polycarbonate, lexan, makrolon, polystyrene, styrofoam, polypropylene foam]
gives off harmful fumes:
  [fibreglass, fiberglass, glass fibre, glass fiber, fr4, carbon fibre, carbon fiber]
