# Materials that must never be lasered (source: x-p.nu/en/untillatna-material), by the names that shops use.
# A name matches anywhere in a word, as in uPVC or Polycarbonatplatte. One with a dot must stand alone.
gives off toxic, corrosive gas: [
  pvc, vinyl, vinil, winyl, imitation leather, faux leather, artificial leather, fake leather, pleather, leatherette,
  kunstleder, similicuir, sintra, forex, foamex, пвх]
melts and catches fire: [
  abs., hdpe, polycarbon, polykarbon, policarbon, poliweglan, поликарбонат, lexan, makrolon, polystyr, polistir, poliestir,
  styrofoam, styropor, polypropylene foam]
gives off harmful fumes: [
  fibreglass, fiberglass, glass fibre, glass fiber, glasfaser, fr4., carbon fibre, carbon fiber, kohlefaser]
