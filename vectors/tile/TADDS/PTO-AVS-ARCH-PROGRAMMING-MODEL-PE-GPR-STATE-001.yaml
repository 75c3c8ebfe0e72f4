id: PTO-AVS-ARCH-PROGRAMMING-MODEL-PE-GPR-STATE-001
summary: "TADDS: separate pes"
instruction: TADDS
origin: avs fill, with the model's results
rule: Each PE works on its own tiles and GPRs
cases:
- name: all four PEs
  given:
    a0: 0x58c7b7da0f3ffdd
    tiles:
      T#1: S16 | -44 21 58 | 2 -47 -43
    pes:
      1: {a0: 0x58c7b7da0f3fff7, tiles: {T#1: S16 | 8 -35 -49 | 38 14 41}}
      2: {a0: 0x58c7b7da0f3fff2, tiles: {T#1: S16 | 52 -19 -48 | -44 51 24}}
      3: {a0: 0x58c7b7da0f3ffd0, tiles: {T#1: S16 | -7 -20 36 | -54 -56 49}}
  run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16 | -79 -14 23 | -33 -82 -78
    pes:
      1: {tiles: {U#1: S16 | -1 -44 -58 | 29 5 32}}
      2: {tiles: {U#1: S16 | 38 -33 -62 | -58 37 10}}
      3: {tiles: {U#1: S16 | -55 -68 -12 | -102 -104 1}}
- name: one PE among four
  given:
    a0: 0x62083ec2e3bffc7
    tiles:
      T#1: S16 | -32 -55 43 | 57 -29 -24
    pes:
      1: {a0: 0x62083ec2e3bfff7, tiles: {T#1: S16 | 48 37 -44 | -21 25 40}}
      2: {a0: 0x62083ec2e3bffca, tiles: {T#1: S16 | 11 31 -20 | 6 4 -23}}
      3: {a0: 0x62083ec2e3bffc8, tiles: {T#1: S16 | -22 3 -51 | -11 -45 24}}
  run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=0100 | 39 28 -53 | -30 16 31}}
