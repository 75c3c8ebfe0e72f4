id: PTO-AVS-TILE-TCI-WRAP-001
summary: "TCI: wrapping"
instruction: TCI
origin: avs fill, with the model's results
rule: The sequence starts at the GPR's low bits, and wraps at the element's width
run: BSTART.SFU TCI, S32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: S32 ascending past 0
  given: {a0: 0x16cbee31fffffffe}
  expect: {tiles: {T#1: S32 | -2 -1 0 1 2}}
- name: S32 descending past 0
  given: {a0: 0xecacdd4100000002, a1: 1}
  expect: {tiles: {T#1: S32 | 2 1 0 -1 -2}}
- name: S32 ascending past half
  given: {a0: 0x9ea3f5fd0000fffe}
  expect: {tiles: {T#1: S32 | 65534 65535 65536 65537 65538}}
- name: S32 descending past half
  given: {a0: 0x9f7ca19f00010002, a1: 1}
  expect: {tiles: {T#1: S32 | 65538 65537 65536 65535 65534}}
- name: S32 ascending past top
  given: {a0: 0x868528397ffffffe}
  expect: {tiles: {T#1: S32 | 0x7ffffffe 0x7fffffff 0x80000000 0x80000001 0x80000002}}
- name: S32 descending past top
  given: {a0: 0x6f6f22c380000002, a1: 1}
  expect: {tiles: {T#1: S32 | 0x80000002 0x80000001 0x80000000 0x7fffffff 0x7ffffffe}}
- name: S16 ascending past 0
  given: {a0: 0x723b58740fadfffe}
  run: &run1 BSTART.SFU TCI, S16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -2 -1 0 1 2}}
- name: S16 descending past 0
  given: {a0: 0x97736d3232e30002, a1: 1}
  run: *run1
  expect: {tiles: {T#1: S16 | 2 1 0 -1 -2}}
- name: S16 ascending past half
  given: {a0: 0xcbf26d90778900fe}
  run: *run1
  expect: {tiles: {T#1: S16 | 254 255 256 257 258}}
- name: S16 descending past half
  given: {a0: 0x9017066675750102, a1: 1}
  run: *run1
  expect: {tiles: {T#1: S16 | 258 257 256 255 254}}
- name: S16 ascending past top
  given: {a0: 0x9470b724f5a17ffe}
  run: *run1
  expect: {tiles: {T#1: S16 | 32766 32767 -32768 -32767 -32766}}
- name: S16 descending past top
  given: {a0: 0x6c867276659d8002, a1: 1}
  run: *run1
  expect: {tiles: {T#1: S16 | -32766 -32767 -32768 32767 32766}}
- name: U32 ascending past 0
  given: {a0: 0x29ad7d01fffffffe}
  run: &run2 BSTART.SFU TCI, U32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 0xfffffffe 0xffffffff 0 1 2}}
- name: U32 descending past 0
  given: {a0: 0xcb961a0100000002, a1: 1}
  run: *run2
  expect: {tiles: {T#1: U32 | 2 1 0 0xffffffff 0xfffffffe}}
- name: U32 ascending past half
  given: {a0: 0x9b519ecd0000fffe}
  run: *run2
  expect: {tiles: {T#1: U32 | 65534 65535 65536 65537 65538}}
- name: U32 descending past half
  given: {a0: 0xa7ac5faf00010002, a1: 1}
  run: *run2
  expect: {tiles: {T#1: U32 | 65538 65537 65536 65535 65534}}
- name: U32 ascending past top
  given: {a0: 0xbb02f3137ffffffe}
  run: *run2
  expect: {tiles: {T#1: U32 | 0x7ffffffe 0x7fffffff 0x80000000 0x80000001 0x80000002}}
- name: U32 descending past top
  given: {a0: 0x1910310780000002, a1: 1}
  run: *run2
  expect: {tiles: {T#1: U32 | 0x80000002 0x80000001 0x80000000 0x7fffffff 0x7ffffffe}}
- name: U16 ascending past 0
  given: {a0: 0x6445548581b9fffe}
  run: &run3 BSTART.SFU TCI, U16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 65534 65535 0 1 2}}
- name: U16 descending past 0
  given: {a0: 0xe903646c10bb0002, a1: 1}
  run: *run3
  expect: {tiles: {T#1: U16 | 2 1 0 65535 65534}}
- name: U16 ascending past half
  given: {a0: 0xc04b427af54300fe}
  run: *run3
  expect: {tiles: {T#1: U16 | 254 255 256 257 258}}
- name: U16 descending past half
  given: {a0: 0xf8597570a4950102, a1: 1}
  run: *run3
  expect: {tiles: {T#1: U16 | 258 257 256 255 254}}
- name: U16 ascending past top
  given: {a0: 0xf17bed50ab2f7ffe}
  run: *run3
  expect: {tiles: {T#1: U16 | 32766 32767 32768 32769 32770}}
- name: U16 descending past top
  given: {a0: 0x4125993672c18002, a1: 1}
  run: *run3
  expect: {tiles: {T#1: U16 | 32770 32769 32768 32767 32766}}
