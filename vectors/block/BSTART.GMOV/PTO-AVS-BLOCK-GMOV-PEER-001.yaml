id: PTO-AVS-BLOCK-GMOV-PEER-001
summary: The peer of GMOV is one of the four PEs
instruction: BSTART.GMOV
origin: written by avs fill from a seeded plan, with the model's results as expectations
given:
  tiles:
    T#1: {dtype: U16, shape: [16, 4], rows: [43190 513 64529, 58732 40748 12758]}
cases:
- rule: All PEs may name the same peer, which is PE 0 by default
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [43190 513 64529, 58732 40748 12758]}
  cases:
  - name: peer 0
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer 1
    given: {a0: 1}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer 2
    given: {a0: 2}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer 3
    given: {a0: 3}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: no B.IOR
    given: {a0: 4}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: another register
    given: {a0: 4, x2: 3}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR x2; BSTOP
- rule: The peer is 0 to 3, in all 64 bits
  expect: {fault: TileLegality}
  cases:
  - name: peer 0x4
    given: {a0: 4}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer 0x100
    given: {a0: 0x100}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer 0x100000000
    given: {a0: 0x100000000}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer -0x1
    given: {a0: -1}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: peer 4 under one PE's mask
    given: {a0: 4}
    run: BSTART.GMOV U16; B.IOT T#1, mask=0001, <last>, ->N<128B>; B.IOR a0; BSTOP
