id: PTO-AVS-BLOCK-GMOV-PEER-001
summary: The peer of GMOV is one of the four PEs
instruction: BSTART.GMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        43190 513 64529
        58732 40748 12758
run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
cases:
- rule: All PEs may name the same peer, which is PE 0 by default
  expect:
    tiles:
      N#1:
        dtype: U16
        rows: |
          43190 513 64529
          58732 40748 12758
  cases:
  - name: peer 0
  - name: peer 1
    given: {a0: 1}
  - name: peer 2
    given: {a0: 2}
  - name: peer 3
    given: {a0: 3}
  - name: no B.IOR
    given: {a0: 4}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: another register
    given: {a0: 4, x2: 3}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR x2; BSTOP
- rule: The peer is 0 to 3, in all 64 bits
  breaks: peer-exists
  expect: {fault: TileLegality}
  cases:
  - name: peer 0x4
    given: {a0: 4}
  - name: peer 0x8
    given: {a0: 8}
  - name: peer 0x10
    given: {a0: 16}
  - name: peer 0x20
    given: {a0: 32}
  - name: peer 0x40
    given: {a0: 64}
  - name: peer 0x80
    given: {a0: 0x80}
  - name: peer 0x100
    given: {a0: 0x100}
  - name: peer 0x200
    given: {a0: 0x200}
  - name: peer 0x400
    given: {a0: 0x400}
  - name: peer 0x800
    given: {a0: 0x800}
  - name: peer 0x1000
    given: {a0: 0x1000}
  - name: peer 0x2000
    given: {a0: 0x2000}
  - name: peer 0x4000
    given: {a0: 0x4000}
  - name: peer 0x8000
    given: {a0: 0x8000}
  - name: peer 0x10000
    given: {a0: 0x10000}
  - name: peer 0x20000
    given: {a0: 0x20000}
  - name: peer 0x40000
    given: {a0: 0x40000}
  - name: peer 0x80000
    given: {a0: 0x80000}
  - name: peer 0x100000
    given: {a0: 0x100000}
  - name: peer 0x200000
    given: {a0: 0x200000}
  - name: peer 0x400000
    given: {a0: 0x400000}
  - name: peer 0x800000
    given: {a0: 0x800000}
  - name: peer 0x1000000
    given: {a0: 0x1000000}
  - name: peer 0x2000000
    given: {a0: 0x2000000}
  - name: peer 0x4000000
    given: {a0: 0x4000000}
  - name: peer 0x8000000
    given: {a0: 0x8000000}
  - name: peer 0x10000000
    given: {a0: 0x10000000}
  - name: peer 0x20000000
    given: {a0: 0x20000000}
  - name: peer 0x40000000
    given: {a0: 0x40000000}
  - name: peer 0x80000000
    given: {a0: 0x80000000}
  - name: peer 0x100000000
    given: {a0: 0x100000000}
  - name: peer 0x200000000
    given: {a0: 0x200000000}
  - name: peer 0x400000000
    given: {a0: 0x400000000}
  - name: peer 0x800000000
    given: {a0: 0x800000000}
  - name: peer 0x1000000000
    given: {a0: 0x1000000000}
  - name: peer 0x2000000000
    given: {a0: 0x2000000000}
  - name: peer 0x4000000000
    given: {a0: 0x4000000000}
  - name: peer 0x8000000000
    given: {a0: 0x8000000000}
  - name: peer 0x10000000000
    given: {a0: 0x10000000000}
  - name: peer 0x20000000000
    given: {a0: 0x20000000000}
  - name: peer 0x40000000000
    given: {a0: 0x40000000000}
  - name: peer 0x80000000000
    given: {a0: 0x80000000000}
  - name: peer 0x100000000000
    given: {a0: 0x100000000000}
  - name: peer 0x200000000000
    given: {a0: 0x200000000000}
  - name: peer 0x400000000000
    given: {a0: 0x400000000000}
  - name: peer 0x800000000000
    given: {a0: 0x800000000000}
  - name: peer 0x1000000000000
    given: {a0: 0x1000000000000}
  - name: peer 0x2000000000000
    given: {a0: 0x2000000000000}
  - name: peer 0x4000000000000
    given: {a0: 0x4000000000000}
  - name: peer 0x8000000000000
    given: {a0: 0x8000000000000}
  - name: peer 0x10000000000000
    given: {a0: 0x10000000000000}
  - name: peer 0x20000000000000
    given: {a0: 0x20000000000000}
  - name: peer 0x40000000000000
    given: {a0: 0x40000000000000}
  - name: peer 0x80000000000000
    given: {a0: 0x80000000000000}
  - name: peer 0x100000000000000
    given: {a0: 0x100000000000000}
  - name: peer 0x200000000000000
    given: {a0: 0x200000000000000}
  - name: peer 0x400000000000000
    given: {a0: 0x400000000000000}
  - name: peer 0x800000000000000
    given: {a0: 0x800000000000000}
  - name: peer 0x1000000000000000
    given: {a0: 0x1000000000000000}
  - name: peer 0x2000000000000000
    given: {a0: 0x2000000000000000}
  - name: peer 0x4000000000000000
    given: {a0: 0x4000000000000000}
  - name: peer 0x8000000000000000
    given: {a0: 0x8000000000000000}
- rule: The peer is checked whatever the mask
  breaks: peer-exists
  cases:
  - name: peer 4 under one PE's mask
    given: {a0: 4}
    run: BSTART.GMOV U16; B.IOT T#1, mask=0001, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect: {fault: TileLegality}
