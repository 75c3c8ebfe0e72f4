id: PTO-AVS-BLOCK-GMOV-PEER-001
summary: "BSTART.GMOV: peers"
instruction: BSTART.GMOV
origin: avs fill, with the model's results
rule: The peer is 0 to 3 in all 64 bits and in every PE, and is PE 0 by default
run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: peer 0
  given: {tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  expect: {tiles: {U#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 1
  given: {a0: 1, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  expect: {tiles: {U#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 2
  given: {a0: 2, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  expect: {tiles: {U#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 3
  given: {a0: 3, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  expect: {tiles: {U#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: no B.IOR
  given: {a0: 4, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  run: &run1 BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: another register
  given: {x2: 3, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  run: &run2 BSTART.GMOV U16; B.IOR x2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: tiles that differ, peer 0
  given:
    tiles:
      T#1: U16 | 36047 51890 6488 | 23787 10717 50199
    pes:
      1: {tiles: {T#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
      2: {tiles: {T#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
      3: {tiles: {T#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
  expect: {tiles: {U#1: U16 | 36047 51890 6488 | 23787 10717 50199}}
- name: tiles that differ, peer 1
  given:
    a0: 1
    tiles:
      T#1: U16 | 36047 51890 6488 | 23787 10717 50199
    pes:
      1: {tiles: {T#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
      2: {tiles: {T#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
      3: {tiles: {T#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
  expect: {tiles: {U#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
- name: tiles that differ, peer 2
  given:
    a0: 2
    tiles:
      T#1: U16 | 36047 51890 6488 | 23787 10717 50199
    pes:
      1: {tiles: {T#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
      2: {tiles: {T#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
      3: {tiles: {T#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
  expect: {tiles: {U#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
- name: tiles that differ, peer 3
  given:
    a0: 3
    tiles:
      T#1: U16 | 36047 51890 6488 | 23787 10717 50199
    pes:
      1: {tiles: {T#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
      2: {tiles: {T#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
      3: {tiles: {T#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
  expect: {tiles: {U#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
- name: tiles that differ, no B.IOR
  given:
    a0: 4
    tiles:
      T#1: U16 | 36047 51890 6488 | 23787 10717 50199
    pes:
      1: {tiles: {T#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
      2: {tiles: {T#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
      3: {tiles: {T#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
  run: *run1
  expect: {tiles: {U#1: U16 | 36047 51890 6488 | 23787 10717 50199}}
- name: tiles that differ, another register
  given:
    x2: 3
    tiles:
      T#1: U16 | 36047 51890 6488 | 23787 10717 50199
    pes:
      1: {tiles: {T#1: U16 | 51781 57043 36346 | 10961 55659 10361}}
      2: {tiles: {T#1: U16 | 46347 32045 58959 | 1704 30087 1388}}
      3: {tiles: {T#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
  run: *run2
  expect: {tiles: {U#1: U16 | 60663 41201 2441 | 6823 25450 34721}}
- name: peer 0x4
  breaks: peer-exists
  given: {a0: 4, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x8
  breaks: peer-exists
  given: {a0: 8, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x10
  breaks: peer-exists
  given: {a0: 16, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x20
  breaks: peer-exists
  given: {a0: 32, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x40
  breaks: peer-exists
  given: {a0: 64, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x80
  breaks: peer-exists
  given: {a0: 0x80, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x100
  breaks: peer-exists
  given: {a0: 0x100, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x200
  breaks: peer-exists
  given: {a0: 0x200, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x400
  breaks: peer-exists
  given: {a0: 0x400, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x800
  breaks: peer-exists
  given: {a0: 0x800, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x1000
  breaks: peer-exists
  given: {a0: 0x1000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x2000
  breaks: peer-exists
  given: {a0: 0x2000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x4000
  breaks: peer-exists
  given: {a0: 0x4000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x8000
  breaks: peer-exists
  given: {a0: 0x8000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x10000
  breaks: peer-exists
  given: {a0: 0x10000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x20000
  breaks: peer-exists
  given: {a0: 0x20000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x40000
  breaks: peer-exists
  given: {a0: 0x40000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x80000
  breaks: peer-exists
  given: {a0: 0x80000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x100000
  breaks: peer-exists
  given: {a0: 0x100000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x200000
  breaks: peer-exists
  given: {a0: 0x200000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x400000
  breaks: peer-exists
  given: {a0: 0x400000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x800000
  breaks: peer-exists
  given: {a0: 0x800000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x1000000
  breaks: peer-exists
  given: {a0: 0x1000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x2000000
  breaks: peer-exists
  given: {a0: 0x2000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x4000000
  breaks: peer-exists
  given: {a0: 0x4000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x8000000
  breaks: peer-exists
  given: {a0: 0x8000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x10000000
  breaks: peer-exists
  given: {a0: 0x10000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x20000000
  breaks: peer-exists
  given: {a0: 0x20000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x40000000
  breaks: peer-exists
  given: {a0: 0x40000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x80000000
  breaks: peer-exists
  given: {a0: 0x80000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x100000000
  breaks: peer-exists
  given: {a0: 0x100000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x200000000
  breaks: peer-exists
  given: {a0: 0x200000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x400000000
  breaks: peer-exists
  given: {a0: 0x400000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x800000000
  breaks: peer-exists
  given: {a0: 0x800000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x1000000000
  breaks: peer-exists
  given: {a0: 0x1000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x2000000000
  breaks: peer-exists
  given: {a0: 0x2000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x4000000000
  breaks: peer-exists
  given: {a0: 0x4000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x8000000000
  breaks: peer-exists
  given: {a0: 0x8000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x10000000000
  breaks: peer-exists
  given: {a0: 0x10000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x20000000000
  breaks: peer-exists
  given: {a0: 0x20000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x40000000000
  breaks: peer-exists
  given: {a0: 0x40000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x80000000000
  breaks: peer-exists
  given: {a0: 0x80000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x100000000000
  breaks: peer-exists
  given: {a0: 0x100000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x200000000000
  breaks: peer-exists
  given: {a0: 0x200000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x400000000000
  breaks: peer-exists
  given: {a0: 0x400000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x800000000000
  breaks: peer-exists
  given: {a0: 0x800000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x1000000000000
  breaks: peer-exists
  given: {a0: 0x1000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x2000000000000
  breaks: peer-exists
  given: {a0: 0x2000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x4000000000000
  breaks: peer-exists
  given: {a0: 0x4000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x8000000000000
  breaks: peer-exists
  given: {a0: 0x8000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x10000000000000
  breaks: peer-exists
  given: {a0: 0x10000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x20000000000000
  breaks: peer-exists
  given: {a0: 0x20000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x40000000000000
  breaks: peer-exists
  given: {a0: 0x40000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x80000000000000
  breaks: peer-exists
  given: {a0: 0x80000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x100000000000000
  breaks: peer-exists
  given: {a0: 0x100000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x200000000000000
  breaks: peer-exists
  given: {a0: 0x200000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x400000000000000
  breaks: peer-exists
  given: {a0: 0x400000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x800000000000000
  breaks: peer-exists
  given: {a0: 0x800000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x1000000000000000
  breaks: peer-exists
  given: {a0: 0x1000000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x2000000000000000
  breaks: peer-exists
  given: {a0: 0x2000000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x4000000000000000
  breaks: peer-exists
  given: {a0: 0x4000000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 0x8000000000000000
  breaks: peer-exists
  given: {a0: 0x8000000000000000, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
- name: peer 4 under one PE's mask
  breaks: peer-exists
  given: {a0: 4, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}}
  run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
- name: peer 4 in PE 1 alone
  breaks: peer-exists
  given: {a0: 2, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}, pes: {1: {a0: 4}}}
  run: &run3 BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
- name: peer 4 in PE 2 alone
  breaks: peer-exists
  given: {a0: 2, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}, pes: {2: {a0: 4}}}
  run: *run3
- name: peer 4 in PE 3 alone
  breaks: peer-exists
  given: {a0: 2, tiles: {T#1: U16 | 35260 378 7303 | 36479 3419 27012}, pes: {3: {a0: 4}}}
  run: *run3
