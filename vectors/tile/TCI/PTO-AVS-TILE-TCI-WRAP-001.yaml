id: PTO-AVS-TILE-TCI-WRAP-001
summary: "TCI: wrapping"
instruction: TCI
origin: avs fill, with the model's results
rule: The sequence starts at the GPR's low bits, and wraps at the element's width
run: |
  BSTART.SFU TCI, S32
  C.B.DIMI 5, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- name: S32 ascending past 0
  given: {a0: 0x16cbee31fffffffe}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [-2 -1 0 1 2]}
- name: S32 descending past 0
  given: {a0: 0xecacdd4100000002, a1: 1}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [2 1 0 -1 -2]}
- name: S32 ascending past half
  given: {a0: 0x9ea3f5fd0000fffe}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [65534 65535 65536 65537 65538]}
- name: S32 descending past half
  given: {a0: 0x9f7ca19f00010002, a1: 1}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [65538 65537 65536 65535 65534]}
- name: S32 ascending past top
  given: {a0: 0x868528397ffffffe}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [0x7ffffffe 0x7fffffff 0x80000000 0x80000001 0x80000002]}
- name: S32 descending past top
  given: {a0: 0x6f6f22c380000002, a1: 1}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [0x80000002 0x80000001 0x80000000 0x7fffffff 0x7ffffffe]}
- name: S16 ascending past 0
  given: {a0: 0x723b58740fadfffe}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [-2 -1 0 1 2]}
- name: S16 descending past 0
  given: {a0: 0x97736d3232e30002, a1: 1}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [2 1 0 -1 -2]}
- name: S16 ascending past half
  given: {a0: 0xcbf26d90778900fe}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [254 255 256 257 258]}
- name: S16 descending past half
  given: {a0: 0x9017066675750102, a1: 1}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [258 257 256 255 254]}
- name: S16 ascending past top
  given: {a0: 0x9470b724f5a17ffe}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [32766 32767 -32768 -32767 -32766]}
- name: S16 descending past top
  given: {a0: 0x6c867276659d8002, a1: 1}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [-32766 -32767 -32768 32767 32766]}
- name: U32 ascending past 0
  given: {a0: 0x29ad7d01fffffffe}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [0xfffffffe 0xffffffff 0 1 2]}
- name: U32 descending past 0
  given: {a0: 0xcb961a0100000002, a1: 1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [2 1 0 0xffffffff 0xfffffffe]}
- name: U32 ascending past half
  given: {a0: 0x9b519ecd0000fffe}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [65534 65535 65536 65537 65538]}
- name: U32 descending past half
  given: {a0: 0xa7ac5faf00010002, a1: 1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [65538 65537 65536 65535 65534]}
- name: U32 ascending past top
  given: {a0: 0xbb02f3137ffffffe}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [0x7ffffffe 0x7fffffff 0x80000000 0x80000001 0x80000002]}
- name: U32 descending past top
  given: {a0: 0x1910310780000002, a1: 1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [0x80000002 0x80000001 0x80000000 0x7fffffff 0x7ffffffe]}
- name: U16 ascending past 0
  given: {a0: 0x6445548581b9fffe}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [65534 65535 0 1 2]}
- name: U16 descending past 0
  given: {a0: 0xe903646c10bb0002, a1: 1}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [2 1 0 65535 65534]}
- name: U16 ascending past half
  given: {a0: 0xc04b427af54300fe}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [254 255 256 257 258]}
- name: U16 descending past half
  given: {a0: 0xf8597570a4950102, a1: 1}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [258 257 256 255 254]}
- name: U16 ascending past top
  given: {a0: 0xf17bed50ab2f7ffe}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [32766 32767 32768 32769 32770]}
- name: U16 descending past top
  given: {a0: 0x4125993672c18002, a1: 1}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [32770 32769 32768 32767 32766]}
