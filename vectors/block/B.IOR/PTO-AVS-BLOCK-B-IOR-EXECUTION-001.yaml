id: PTO-AVS-BLOCK-B-IOR-EXECUTION-001
summary: "B.IOR: TCI wrapping, TTRI diagonals"
instruction: B.IOR
origin: avs fill, with the model's results
run: BSTART.SFU TTRI, S16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: S16 valid=3x5 repeat | 1}}
cases:
- rule: The sequence starts at the GPR's low bits, and wraps at the element's width
  run: BSTART.SFU TCI, U32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: TCI, U32 ascending past 0
    given: {a0: 0x780c8bfffffffffe}
    expect: {tiles: {T#1: U32 | 0xfffffffe 0xffffffff 0 1 2}}
  - name: TCI, U32 ascending past half
    given: {a0: 0xdf30d12f0000fffe}
    expect: {tiles: {T#1: U32 | 65534 65535 65536 65537 65538}}
  - name: TCI, U32 ascending past top
    given: {a0: 0xdd71d26f7ffffffe}
    expect: {tiles: {T#1: U32 | 0x7ffffffe 0x7fffffff 0x80000000 0x80000001 0x80000002}}
- rule: The diagonal is where column - row equals the first GPR, from -65535 to 65535
  cases:
  - name: TTRI, lower at -65535
    given: {a0: 0xffffffffffff0001}
    expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
  - name: TTRI, upper at -3
    given: {a0: -3, a1: 1}
  - name: TTRI, upper at 0
    given: {a1: 1}
    expect: {tiles: {T#1: S16 | 1*5 | 0 1*4 | 0 0 1 1 1}}
  - name: TTRI, lower at 5
    given: {a0: 5}
