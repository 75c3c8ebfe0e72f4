id: PTO-AVS-TILE-TNEG-WIDTH-001
summary: "TNEG: signed integers, unsigned integers"
instruction: TNEG
origin: avs fill, with the model's results
rule: A float's sign bit flips and nothing else; an integer's negation wraps
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0 1 -1 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x75accbfe357fcb4c 0xd707a9bfa9e98bc3 0x00000000ffffffff -2 -4 -8 -16 -32
          -64 -128 -256 -512 -1024 -2048 -4096 -8192
          -16384 -32768 -65536 -131072 -262144 -524288 0xfffffffffff00000 0xffffffffffe00000
          0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000
          0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000
          0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000
          0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000
          0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000
          0x56862f8b17a4fe45 0x2979d074e85b01ba 0 1 -1 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
  run: |
    BSTART.VEC TNEG, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0 -1 1 0x8000000000000000 0x8000000000000001 0x7fffffffffffffff 0xffffffff00000000 0x0000000100000000
          0x8a533401ca8034b4 0x28f856405616743d 0xffffffff00000001 2 4 8 16 32
          64 128 256 512 1024 2048 4096 8192
          16384 32768 65536 131072 262144 524288 1048576 2097152
          4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000 0x0000000008000000 0x0000000010000000 0x0000000020000000
          0x0000000040000000 0x0000000080000000 0x0000000200000000 0x0000000400000000 0x0000000800000000 0x0000001000000000 0x0000002000000000 0x0000004000000000
          0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000 0x0000100000000000 0x0000200000000000 0x0000400000000000
          0x0000800000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000 0x0010000000000000 0x0020000000000000 0x0040000000000000
          0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000 0x0800000000000000 0x1000000000000000 0x2000000000000000 0x4000000000000000
          0xa979d074e85b01bb 0xd6862f8b17a4fe46 0 -1 1 0x8000000000000000 0x8000000000000001 0x7fffffffffffffff
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          0 1 -1 0x80000000 0x7fffffff 0x80000001 65536 -65536
          0xf893d18e 0xec954ae4 65535 -2 -4 -8 -16 -32
          -64 -128 -256 -512 -1024 -2048 -4096 -8192
          -16384 -32768 -131072 -262144 -524288 0xfff00000 0xffe00000 0xffc00000
          0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000
          0x4b89439e 0x3476bc61 0 1 -1 0x80000000 0x7fffffff 0x80000001
  run: |
    BSTART.VEC TNEG, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          0 -1 1 0x80000000 0x80000001 0x7fffffff -65536 65536
          0x076c2e72 0x136ab51c -65535 2 4 8 16 32
          64 128 256 512 1024 2048 4096 8192
          16384 32768 131072 262144 524288 1048576 2097152 4194304
          8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000
          0xb476bc62 0xcb89439f 0 -1 1 0x80000000 0x80000001 0x7fffffff
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1 -1 -32768 32767 -32767 256 -256
          -15401 21911 255 -2 -4 -8 -16 -32
          -64 -128 -512 -1024 -2048 -4096 -8192 -16384
          15886 16881 0 1 -1 -32768 32767 -32767
  run: |
    BSTART.VEC TNEG, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 -1 1 -32768 -32767 32767 -256 256
          15401 -21911 -255 2 4 8 16 32
          64 128 512 1024 2048 4096 8192 16384
          -15886 -16881 0 -1 1 -32768 -32767 32767
- name: S8 corners
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 8], valid: [32, 8], cycle: 0, step: 1}
  run: |
    BSTART.VEC TNEG, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [32, 8], valid: [32, 8], cycle: 0, step: -1}
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x4c8121bec0ea6094 0x349f6c41f306fb6c 0x00000000ffffffff 0xfffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffff8 0xfffffffffffffff0 0xffffffffffffffe0
          0xffffffffffffffc0 0xffffffffffffff80 0xffffffffffffff00 0xfffffffffffffe00 0xfffffffffffffc00 0xfffffffffffff800 0xfffffffffffff000 0xffffffffffffe000
          0xffffffffffffc000 0xffffffffffff8000 0xffffffffffff0000 0xfffffffffffe0000 0xfffffffffffc0000 0xfffffffffff80000 0xfffffffffff00000 0xffffffffffe00000
          0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000
          0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000
          0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000
          0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000
          0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000
          0x6d4f6381f83ceff4 0x12b09c7e07c3100b 0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
  run: |
    BSTART.VEC TNEG, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0 0xffffffffffffffff 1 0x8000000000000000 0x8000000000000001 0x7fffffffffffffff 0xffffffff00000000 0x0000000100000000
          0xb37ede413f159f6c 0xcb6093be0cf90494 0xffffffff00000001 2 4 8 16 32
          64 128 256 512 1024 2048 4096 8192
          16384 32768 65536 131072 262144 524288 1048576 2097152
          4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000 0x0000000008000000 0x0000000010000000 0x0000000020000000
          0x0000000040000000 0x0000000080000000 0x0000000200000000 0x0000000400000000 0x0000000800000000 0x0000001000000000 0x0000002000000000 0x0000004000000000
          0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000 0x0000100000000000 0x0000200000000000 0x0000400000000000
          0x0000800000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000 0x0010000000000000 0x0020000000000000 0x0040000000000000
          0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000 0x0800000000000000 0x1000000000000000 0x2000000000000000 0x4000000000000000
          0x92b09c7e07c3100c 0xed4f6381f83ceff5 0 0xffffffffffffffff 1 0x8000000000000000 0x8000000000000001 0x7fffffffffffffff
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001 65536 0xffff0000
          0xb6aa786e 0xe478656d 65535 0xfffffffe 0xfffffffc 0xfffffff8 0xfffffff0 0xffffffe0
          0xffffffc0 0xffffff80 0xffffff00 0xfffffe00 0xfffffc00 0xfffff800 0xfffff000 0xffffe000
          0xffffc000 0xffff8000 0xfffe0000 0xfffc0000 0xfff80000 0xfff00000 0xffe00000 0xffc00000
          0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000
          0x5283e4d2 0x2d7c1b2d 0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001
  run: |
    BSTART.VEC TNEG, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0 0xffffffff 1 0x80000000 0x80000001 0x7fffffff 0xffff0000 65536
          0x49558792 0x1b879a93 0xffff0001 2 4 8 16 32
          64 128 256 512 1024 2048 4096 8192
          16384 32768 131072 262144 524288 1048576 2097152 4194304
          8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000
          0xad7c1b2e 0xd283e4d3 0 0xffffffff 1 0x80000000 0x80000001 0x7fffffff
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          0 1 65535 32768 32767 32769 256 65280
          22375 5791 255 65534 65532 65528 65520 65504
          65472 65408 65024 64512 63488 61440 57344 49152
          789 31978 0 1 65535 32768 32767 32769
  run: |
    BSTART.VEC TNEG, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 65535 1 32768 32769 32767 65280 256
          43161 59745 65281 2 4 8 16 32
          64 128 512 1024 2048 4096 8192 16384
          64747 33558 0 65535 1 32768 32769 32767
- name: U8 corners
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 8], valid: [32, 8], cycle: 0, step: 1}
  run: |
    BSTART.VEC TNEG, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [32, 8], valid: [32, 8], cycle: 0, step: -1}
