id: PTO-AVS-TILE-TESTTILEGENERATION-EXECUTION-001
summary: "PROGRAM: TCI wrapping, TTRI diagonals"
instruction: PROGRAM
origin: avs fill, with the model's results
run: BSTART.SFU TTRI, S16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
cases:
- rule: The sequence starts at the GPR's low bits, and wraps at the element's width
  cases:
  - name: TCI, S32 ascending past 0
    given: {a0: 0x6d3ca1a3fffffffe}
    run: BSTART.SFU TCI, S32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | -2 -1 0 1 2}}
  - name: TCI, U32 ascending past 0
    given: {a0: 0x2deb575dfffffffe}
    run: BSTART.SFU TCI, U32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 0xfffffffe 0xffffffff 0 1 2}}
- rule: The diagonal is where column - row equals the first GPR, from -65535 to 65535
  cases:
  - name: TTRI, lower at -65535
    given: {a0: 0xffffffffffff0001}
  - name: TTRI, lower at -1
    given: {a0: -1}
    expect: {tiles: {T#1: S16 | 0*5 | 1 0*4 | 1 1 0 0 0}}
  - name: TTRI, upper at 5
    given: {a0: 5, a1: 1}
