id: PTO-AVS-TILE-TCVT-INTEGER-001
summary: "TCVT: integers, lone bits"
instruction: TCVT
origin: avs fill, with the model's results
given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2}}
run: BSTART.VEC TCVT, S16; B.DATR U8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: S4X2 | 0 1 7 2 7*4}}
cases:
- rule: Integers extend by the source's sign, and then wrap, or clamp with Sat
  cases:
  - name: S64 to S64
    given: {tiles: {T#1: &tile1 S64 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 -2 0xaaed518b67925b32}}
    run: BSTART.VEC TCVT, S64; B.DATR S64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: S64 to S64 with Sat
    given: {tiles: {T#1: &tile2 S64 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 -2 0x1541ab042620ed03}}
    run: BSTART.VEC TCVT, S64; B.DATR S64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile2}}
  - name: S64 to S32
    given:
      tiles:
        T#1: S64 shape=4x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 0x000000007fffffff 0x0000000080000000
         | 0x0000000080000001 -2 0xffffffff80000000 0xffffffff7fffffff 0xffffffff7ffffffe 0x23eb01aeb515ebc1 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S32, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0 1 -1 0 -1 2 0x7fffffff 0x80000000
         | 0x80000001 -2 0x80000000 0x7fffffff 0x7ffffffe 0xb515ebc1 0 1
  - name: S64 to S32 with Sat
    given:
      tiles:
        T#1: S64 shape=4x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 0x000000007fffffff 0x0000000080000000
         | 0x0000000080000001 -2 0xffffffff80000000 0xffffffff7fffffff 0xffffffff7ffffffe 0x3a4cdab33ffc4e3d 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0 1 -1 0x80000000 0x7fffffff 2 0x7fffffff*2
         | 0x7fffffff -2 0x80000000*3 0x7fffffff 0 1
  - name: S64 to S16
    given:
      tiles:
        T#1: S64 shape=8x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 32767 32768
         | 32769 -2 -32768 -32769 -32770 0x91f0f21a1ebaf942 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S16, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16
         | 0 1 -1 0 -1 2 32767 -32768
         | -32767 -2 -32768 32767 32766 -1726 0 1
  - name: S64 to S16 with Sat
    given:
      tiles:
        T#1: S64 shape=8x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 32767 32768
         | 32769 -2 -32768 -32769 -32770 0x72aea33eda77938a 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: &tile3 S16
         | 0 1 -1 -32768 32767 2 32767 32767
         | 32767 -2 -32768 -32768 -32768 32767 0 1
  - name: S64 to S8
    given:
      tiles:
        T#1: S64 shape=16x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 127 128
         | 129 -2 -128 -129 -130 0xdde57a2815c31482 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S8, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 0 -1 2 127 -128 | -127 -2 -128 127 126 -126 0 1}}
  - name: S64 to S8 with Sat
    given:
      tiles:
        T#1: S64 shape=16x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 127 128
         | 129 -2 -128 -129 -130 0x8dfbb90f301cedd0 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 -128 127 2 127 127 | 127 -2 -128*4 0 1}}
  - name: S64 to S4X2
    given:
      tiles:
        T#1: S64 shape=32x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 7 8
         | 9 -2 -8 -9 -10 0x33d587208bc6287a 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 0 -1 2 7 -8 | -7 -2 -8 7 6 -6 0 1}}
  - name: S64 to S4X2 with Sat
    given:
      tiles:
        T#1: S64 shape=32x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 7 8
         | 9 -2 -8 -9 -10 0x3dd5dbf9b0ef2e32 0 1
    run: BSTART.VEC TCVT, S64; B.DATR S4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 -8 7 2 7 7 | 7 -2 -8 -8 -8 7 0 1}}
  - name: S64 to U64
    given: {tiles: {T#1: S64 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 -2 0xab25660d83d07dcc}}
    run: BSTART.VEC TCVT, S64; B.DATR U64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 2 0xfffffffffffffffe 0xab25660d83d07dcc}}
  - name: S64 to U64 with Sat
    given: {tiles: {T#1: S64 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 -2 0x96d65f7565b8431b}}
    run: BSTART.VEC TCVT, S64; B.DATR U64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0 1 0 0 0x7fffffffffffffff 2 0 0}}
  - name: S64 to U32
    given:
      tiles:
        T#1: S64 shape=4x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 0x00000000ffffffff 0x0000000100000000
         | 0x0000000100000001 -2 0x9d7d1e5045428a6f 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U32, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32
         | 0 1 0xffffffff 0 0xffffffff 2 0xffffffff 0
         | 1 0xfffffffe 0x45428a6f 0 1 0xffffffff 0 0xffffffff
  - name: S64 to U32 with Sat
    given:
      tiles:
        T#1: S64 shape=4x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 0x00000000ffffffff 0x0000000100000000
         | 0x0000000100000001 -2 0x089d57380abfbcf7 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32
         | 0 1 0 0 0xffffffff 2 0xffffffff*2
         | 0xffffffff 0 0xffffffff 0 1 0 0 0xffffffff
  - name: S64 to U16
    given:
      tiles:
        T#1: S64 shape=8x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 65535 65536
         | 65537 -2 0x03dfa6bd1e8ea6c5 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U16, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16
         | 0 1 65535 0 65535 2 65535 0
         | 1 65534 42693 0 1 65535 0 65535
  - name: S64 to U16 with Sat
    given:
      tiles:
        T#1: S64 shape=8x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 65535 65536
         | 65537 -2 0x14c4310fd23c8c83 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 0 0 65535 2 65535 65535 | 65535 0 65535 0 1 0 0 65535}}
  - name: S64 to U8
    given:
      tiles:
        T#1: S64 shape=16x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 255 256
         | 257 -2 0x82e6110c0de8baa0 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U8, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 0 255 2 255 0 | 1 254 160 0 1 255 0 255}}
  - name: S64 to U8 with Sat
    given:
      tiles:
        T#1: S64 shape=16x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 255 256
         | 257 -2 0xae404fa9bb5d1b7d 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile4 U8 | 0 1 0 0 255 2 255 255 | 255 0 0 0 1 0 0 255}}
  - name: S64 to U4X2
    given:
      tiles:
        T#1: S64 shape=32x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 15 16
         | 17 -2 0x77e3cdc325349dde 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 0 15 2 15 0 | 1 14 14 0 1 15 0 15}}
  - name: S64 to U4X2 with Sat
    given:
      tiles:
        T#1: S64 shape=32x8
         | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 15 16
         | 17 -2 0xe34f6e1d3e20453f 0 1 -1 0x8000000000000000 0x7fffffffffffffff
    run: BSTART.VEC TCVT, S64; B.DATR U4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 0 0 15 2 15 15 | 15 0 0 0 1 0 0 15}}
  - name: S32 to S64
    given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0xd0dd4a94}}
    run: BSTART.VEC TCVT, S32; B.DATR S64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 shape=4x8 | 0 1 -1 0xffffffff80000000 0x000000007fffffff 2 -2 0xffffffffd0dd4a94}}
  - name: S32 to S64 with Sat
    given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0x9a98d6ef}}
    run: BSTART.VEC TCVT, S32; B.DATR S64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 shape=4x8 | 0 1 -1 0xffffffff80000000 0x000000007fffffff 2 -2 0xffffffff9a98d6ef}}
  - name: S32 to S32
    given: {tiles: {T#1: &tile5 S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0xec20eee7}}
    run: BSTART.VEC TCVT, S32; B.DATR S32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: S32 to S32 with Sat
    given: {tiles: {T#1: &tile6 S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0x65d058b7}}
    run: BSTART.VEC TCVT, S32; B.DATR S32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile6}}
  - name: S32 to S16
    given:
      tiles:
        T#1: S32 shape=8x8
         | 0 1 -1 0x80000000 0x7fffffff 2 32767 32768
         | 32769 -2 -32768 -32769 -32770 0x196bc0e3 0 1
    run: BSTART.VEC TCVT, S32; B.DATR S16, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16
         | 0 1 -1 0 -1 2 32767 -32768
         | -32767 -2 -32768 32767 32766 -16157 0 1
  - name: S32 to S16 with Sat
    given:
      tiles:
        T#1: S32 shape=8x8
         | 0 1 -1 0x80000000 0x7fffffff 2 32767 32768
         | 32769 -2 -32768 -32769 -32770 0x6ca70aee 0 1
    run: BSTART.VEC TCVT, S32; B.DATR S16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile3
  - name: S32 to S8
    given:
      tiles:
        T#1: S32 shape=16x8
         | 0 1 -1 0x80000000 0x7fffffff 2 127 128
         | 129 -2 -128 -129 -130 0x53c90839 0 1
    run: BSTART.VEC TCVT, S32; B.DATR S8, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 0 -1 2 127 -128 | -127 -2 -128 127 126 57 0 1}}
  - name: S32 to S8 with Sat
    given:
      tiles:
        T#1: S32 shape=16x8
         | 0 1 -1 0x80000000 0x7fffffff 2 127 128
         | 129 -2 -128 -129 -130 0x1e8948a0 0 1
    run: BSTART.VEC TCVT, S32; B.DATR S8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile7 S8 | 0 1 -1 -128 127 2 127 127 | 127 -2 -128 -128 -128 127 0 1}}
  - name: S32 to S4X2
    given:
      tiles:
        T#1: S32 shape=32x8
         | 0 1 -1 0x80000000 0x7fffffff 2 7 8
         | 9 -2 -8 -9 -10 0x9d47c010 0 1
    run: BSTART.VEC TCVT, S32; B.DATR S4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 0 -1 2 7 -8 | -7 -2 -8 7 6 0 0 1}}
  - name: S32 to S4X2 with Sat
    given:
      tiles:
        T#1: S32 shape=32x8
         | 0 1 -1 0x80000000 0x7fffffff 2 7 8
         | 9 -2 -8 -9 -10 0x37fdc53e 0 1
    run: BSTART.VEC TCVT, S32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 -8 7 2 7 7 | 7 -2 -8 -8 -8 7 0 1}}
  - name: S32 to U64
    given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0x6b03586d}}
    run: BSTART.VEC TCVT, S32; B.DATR U64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x8 | 0 1 0xffffffffffffffff 0xffffffff80000000 0x000000007fffffff 2 0xfffffffffffffffe 0x000000006b03586d}}
  - name: S32 to U64 with Sat
    given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0x061dd4c0}}
    run: BSTART.VEC TCVT, S32; B.DATR U64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x8 | 0 1 0 0 0x000000007fffffff 2 0 0x00000000061dd4c0}}
  - name: S32 to U32
    given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0x7e8b7a3b}}
    run: BSTART.VEC TCVT, S32; B.DATR U32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0xffffffff 0x80000000 0x7fffffff 2 0xfffffffe 0x7e8b7a3b}}
  - name: S32 to U32 with Sat
    given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff 2 -2 0x34c7efbb}}
    run: BSTART.VEC TCVT, S32; B.DATR U32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0 0 0x7fffffff 2 0 0x34c7efbb}}
  - name: S32 to U16
    given:
      tiles:
        T#1: S32 shape=8x8
         | 0 1 -1 0x80000000 0x7fffffff 2 65535 65536
         | 65537 -2 0x8ee67e58 0 1 -1 0x80000000 0x7fffffff
    run: BSTART.VEC TCVT, S32; B.DATR U16, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16
         | 0 1 65535 0 65535 2 65535 0
         | 1 65534 32344 0 1 65535 0 65535
  - name: S32 to U16 with Sat
    given:
      tiles:
        T#1: S32 shape=8x8
         | 0 1 -1 0x80000000 0x7fffffff 2 65535 65536
         | 65537 -2 0xa09c2191 0 1 -1 0x80000000 0x7fffffff
    run: BSTART.VEC TCVT, S32; B.DATR U16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 0 0 65535 2 65535 65535 | 65535 0 0 0 1 0 0 65535}}
  - name: S32 to U8
    given:
      tiles:
        T#1: S32 shape=16x8
         | 0 1 -1 0x80000000 0x7fffffff 2 255 256
         | 257 -2 0xfa2261c8 0 1 -1 0x80000000 0x7fffffff
    run: BSTART.VEC TCVT, S32; B.DATR U8, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 0 255 2 255 0 | 1 254 200 0 1 255 0 255}}
  - name: S32 to U8 with Sat
    given:
      tiles:
        T#1: S32 shape=16x8
         | 0 1 -1 0x80000000 0x7fffffff 2 255 256
         | 257 -2 0x20b839cc 0 1 -1 0x80000000 0x7fffffff
    run: BSTART.VEC TCVT, S32; B.DATR U8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 0 0 255 2 255 255 | 255 0 255 0 1 0 0 255}}
  - name: S32 to U4X2
    given:
      tiles:
        T#1: S32 shape=32x8
         | 0 1 -1 0x80000000 0x7fffffff 2 15 16
         | 17 -2 0xd6d92dd1 0 1 -1 0x80000000 0x7fffffff
    run: BSTART.VEC TCVT, S32; B.DATR U4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 0 15 2 15 0 | 1 14 1 0 1 15 0 15}}
  - name: S32 to U4X2 with Sat
    given:
      tiles:
        T#1: S32 shape=32x8
         | 0 1 -1 0x80000000 0x7fffffff 2 15 16
         | 17 -2 0xc180f8e4 0 1 -1 0x80000000 0x7fffffff
    run: BSTART.VEC TCVT, S32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 0 0 15 2 15 15 | 15 0 0 0 1 0 0 15}}
  - name: S16 to S64
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 -26174}}
    run: BSTART.VEC TCVT, S16; B.DATR S64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 shape=8x8 | 0 1 -1 -32768 32767 2 -2 -26174}}
  - name: S16 to S64 with Sat
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 -20474}}
    run: BSTART.VEC TCVT, S16; B.DATR S64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 shape=8x8 | 0 1 -1 -32768 32767 2 -2 -20474}}
  - name: S16 to S32
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 12693}}
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=8x8 | 0 1 -1 -32768 32767 2 -2 12693}}
  - name: S16 to S32 with Sat
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 2739}}
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=8x8 | 0 1 -1 -32768 32767 2 -2 2739}}
  - name: S16 to S16
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 12064}}
    run: BSTART.VEC TCVT, S16; B.DATR S16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 -1 -32768 32767 2 -2 12064}}
  - name: S16 to S16 with Sat
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 -21401}}
    run: BSTART.VEC TCVT, S16; B.DATR S16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 -1 -32768 32767 2 -2 -21401}}
  - name: S16 to S8
    given:
      tiles:
        T#1: S16 shape=16x8
         | 0 1 -1 -32768 32767 2 127 128
         | 129 -2 -128 -129 -130 7961 0 1
    run: BSTART.VEC TCVT, S16; B.DATR S8, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 0 -1 2 127 -128 | -127 -2 -128 127 126 25 0 1}}
  - name: S16 to S8 with Sat
    given:
      tiles:
        T#1: S16 shape=16x8
         | 0 1 -1 -32768 32767 2 127 128
         | 129 -2 -128 -129 -130 16792 0 1
    run: BSTART.VEC TCVT, S16; B.DATR S8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile7}}
  - name: S16 to S4X2
    given: {tiles: {T#1: S16 shape=32x8 | 0 1 -1 -32768 32767 2 7 8 | 9 -2 -8 -9 -10 -23108 0 1}}
    run: BSTART.VEC TCVT, S16; B.DATR S4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 0 -1 2 7 -8 | -7 -2 -8 7 6 -4 0 1}}
  - name: S16 to S4X2 with Sat
    given: {tiles: {T#1: S16 shape=32x8 | 0 1 -1 -32768 32767 2 7 8 | 9 -2 -8 -9 -10 12663 0 1}}
    run: BSTART.VEC TCVT, S16; B.DATR S4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 -8 7 2 7 7 | 7 -2 -8 -8 -8 7 0 1}}
  - name: S16 to U64
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 -28981}}
    run: BSTART.VEC TCVT, S16; B.DATR U64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 shape=8x8 | 0 1 0xffffffffffffffff 0xffffffffffff8000 32767 2 0xfffffffffffffffe 0xffffffffffff8ecb}}
  - name: S16 to U64 with Sat
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 17100}}
    run: BSTART.VEC TCVT, S16; B.DATR U64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 shape=8x8 | 0 1 0 0 32767 2 0 17100}}
  - name: S16 to U32
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 -5282}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=8x8 | 0 1 0xffffffff 0xffff8000 32767 2 0xfffffffe 0xffffeb5e}}
  - name: S16 to U32 with Sat
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 22088}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=8x8 | 0 1 0 0 32767 2 0 22088}}
  - name: S16 to U16
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 21169}}
    run: BSTART.VEC TCVT, S16; B.DATR U16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 32768 32767 2 65534 21169}}
  - name: S16 to U16 with Sat
    given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767 2 -2 -23544}}
    run: BSTART.VEC TCVT, S16; B.DATR U16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 0 0 32767 2 0 0}}
  - name: S16 to U8
    given:
      tiles:
        T#1: S16 shape=16x8
         | 0 1 -1 -32768 32767 2 255 256
         | 257 -2 4279 0 1 -1 -32768 32767
    run: BSTART.VEC TCVT, S16; B.DATR U8, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 0 255 2 255 0 | 1 254 183 0 1 255 0 255}}
  - name: S16 to U8 with Sat
    given:
      tiles:
        T#1: S16 shape=16x8
         | 0 1 -1 -32768 32767 2 255 256
         | 257 -2 -826 0 1 -1 -32768 32767
    expect: {tiles: {U#1: *tile4}}
  - name: S16 to U4X2
    given:
      tiles:
        T#1: S16 shape=32x8
         | 0 1 -1 -32768 32767 2 15 16
         | 17 -2 -18506 0 1 -1 -32768 32767
    run: BSTART.VEC TCVT, S16; B.DATR U4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 0 15 2 15 0 | 1 14 6 0 1 15 0 15}}
  - name: S16 to U4X2 with Sat
    given:
      tiles:
        T#1: S16 shape=32x8
         | 0 1 -1 -32768 32767 2 15 16
         | 17 -2 8775 0 1 -1 -32768 32767
    run: &run8 BSTART.VEC TCVT, S16; B.DATR U4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 0 0 15 2 15 15 | 15 0 15 0 1 0 0 15}}
  - name: S8 to S64
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 10}}
    run: BSTART.VEC TCVT, S8; B.DATR S64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=16x8 | 0 1 -1 -128 127 2 -2 10}}
  - name: S8 to S64 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 114}}
    run: BSTART.VEC TCVT, S8; B.DATR S64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=16x8 | 0 1 -1 -128 127 2 -2 114}}
  - name: S8 to S32
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 114}}
    run: BSTART.VEC TCVT, S8; B.DATR S32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x8 | 0 1 -1 -128 127 2 -2 114}}
  - name: S8 to S32 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 125}}
    run: BSTART.VEC TCVT, S8; B.DATR S32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x8 | 0 1 -1 -128 127 2 -2 125}}
  - name: S8 to S16
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 -6}}
    run: BSTART.VEC TCVT, S8; B.DATR S16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x8 | 0 1 -1 -128 127 2 -2 -6}}
  - name: S8 to S16 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 98}}
    run: BSTART.VEC TCVT, S8; B.DATR S16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x8 | 0 1 -1 -128 127 2 -2 98}}
  - name: S8 to S8
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 -66}}
    run: BSTART.VEC TCVT, S8; B.DATR S8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 -128 127 2 -2 -66}}
  - name: S8 to S8 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 -86}}
    run: BSTART.VEC TCVT, S8; B.DATR S8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 -128 127 2 -2 -86}}
  - name: S8 to S4X2
    given: {tiles: {T#1: S8 shape=32x8 | 0 1 -1 -128 127 2 7 8 | 9 -2 -8 -9 -10 -31 0 1}}
    run: BSTART.VEC TCVT, S8; B.DATR S4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 0 -1 2 7 -8 | -7 -2 -8 7 6 1 0 1}}
  - name: S8 to S4X2 with Sat
    given: {tiles: {T#1: S8 shape=32x8 | 0 1 -1 -128 127 2 7 8 | 9 -2 -8 -9 -10 41 0 1}}
    run: &run9 BSTART.VEC TCVT, S8; B.DATR S4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 -8 7 2 7 7 | 7 -2 -8 -8 -8 7 0 1}}
  - name: S8 to U64
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 -38}}
    run: BSTART.VEC TCVT, S8; B.DATR U64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 0xffffffffffffff80 127 2 0xfffffffffffffffe 0xffffffffffffffda}}
  - name: S8 to U64 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 22}}
    run: BSTART.VEC TCVT, S8; B.DATR U64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=16x8 | 0 1 0 0 127 2 0 22}}
  - name: S8 to U32
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 103}}
    run: BSTART.VEC TCVT, S8; B.DATR U32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 | 0 1 0xffffffff 0xffffff80 127 2 0xfffffffe 103}}
  - name: S8 to U32 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2}}
    run: BSTART.VEC TCVT, S8; B.DATR U32, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 | 0 1 0 0 127 2 0}}
  - name: S8 to U16
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 85}}
    run: BSTART.VEC TCVT, S8; B.DATR U16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x8 | 0 1 65535 65408 127 2 65534 85}}
  - name: S8 to U16 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 -98}}
    run: BSTART.VEC TCVT, S8; B.DATR U16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x8 | 0 1 0 0 127 2 0 0}}
  - name: S8 to U8
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 77}}
    run: BSTART.VEC TCVT, S8; B.DATR U8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 128 127 2 254 77}}
  - name: S8 to U8 with Sat
    given: {tiles: {T#1: S8 | 0 1 -1 -128 127 2 -2 -83}}
    run: BSTART.VEC TCVT, S8; B.DATR U8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 0 0 127 2 0 0}}
  - name: S8 to U4X2
    given: {tiles: {T#1: S8 shape=32x8 | 0 1 -1 -128 127 2 15 16 | 17 -2 117 0 1 -1 -128 127}}
    run: BSTART.VEC TCVT, S8; B.DATR U4X2, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 0 15 2 15 0 | 1 14 5 0 1 15 0 15}}
  - name: S8 to U4X2 with Sat
    given: {tiles: {T#1: S8 shape=32x8 | 0 1 -1 -128 127 2 15 16 | 17 -2 115 0 1 -1 -128 127}}
    run: BSTART.VEC TCVT, S8; B.DATR U4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 0 0 15 2 15 15 | 15 0 15 0 1 0 0 15}}
  - name: S4X2 to S64
    run: BSTART.VEC TCVT, S4X2; B.DATR S64, Null; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=32x8 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to S64 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR S64, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=32x8 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to S32
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 4}}
    run: BSTART.VEC TCVT, S4X2; B.DATR S32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x8 | 0 1 -1 -8 7 2 -2 4}}
  - name: S4X2 to S32 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR S32, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x8 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to S16
    run: BSTART.VEC TCVT, S4X2; B.DATR S16, Null; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x8 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to S16 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR S16, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x8 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to S8
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 4}}
    run: BSTART.VEC TCVT, S4X2; B.DATR S8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 shape=32x8 | 0 1 -1 -8 7 2 -2 4}}
  - name: S4X2 to S8 with Sat
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 3}}
    run: BSTART.VEC TCVT, S4X2; B.DATR S8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 shape=32x8 | 0 1 -1 -8 7 2 -2 3}}
  - name: S4X2 to S4X2
    run: BSTART.VEC TCVT, S4X2; B.DATR S4X2, Null; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to S4X2 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR S4X2, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 -8 7 2 -2}}
  - name: S4X2 to U64
    run: BSTART.VEC TCVT, S4X2; B.DATR U64, Null; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 0xfffffffffffffff8 7 2 0xfffffffffffffffe}}
  - name: S4X2 to U64 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR U64, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=32x8 | 0 1 0 0 7 2 0}}
  - name: S4X2 to U32
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 6}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x8 | 0 1 0xffffffff 0xfffffff8 7 2 0xfffffffe 6}}
  - name: S4X2 to U32 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR U32, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x8 | 0 1 0 0 7 2 0}}
  - name: S4X2 to U16
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 3}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=32x8 | 0 1 65535 65528 7 2 65534 3}}
  - name: S4X2 to U16 with Sat
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 4}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=32x8 | 0 1 0 0 7 2 0 4}}
  - name: S4X2 to U8
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 4}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 shape=32x8 | 0 1 255 248 7 2 254 4}}
  - name: S4X2 to U8 with Sat
    run: BSTART.VEC TCVT, S4X2; B.DATR U8, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 shape=32x8 | 0 1 0 0 7 2 0}}
  - name: S4X2 to U4X2
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 5}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 8 7 2 14 5}}
  - name: S4X2 to U4X2 with Sat
    given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7 2 -2 3}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 0 0 7 2 0 3}}
  - name: U64 to S64
    given: {tiles: {T#1: U64 | 0 1 0xffffffffffffffff 2 0x7fffffffffffffff 0x8000000000000000 0x8000000000000001 0xb123edfd1ed56656}}
    run: BSTART.VEC TCVT, U64; B.DATR S64, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0 1 -1 2 0x7fffffffffffffff 0x8000000000000000 0x8000000000000001 0xb123edfd1ed56656}}
  - name: U64 to S64 with Sat
    given: {tiles: {T#1: U64 | 0 1 0xffffffffffffffff 2 0x7fffffffffffffff 0x8000000000000000 0x8000000000000001 0xb93e8f0abb5c07e2}}
    run: BSTART.VEC TCVT, U64; B.DATR S64, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0 1 0x7fffffffffffffff 2 0x7fffffffffffffff*4}}
  - name: U64 to S32
    given: {tiles: {T#1: U64 shape=4x8 | 0 1 0xffffffffffffffff 2 0x000000007fffffff 0x0000000080000000 0x0000000080000001 0x2b9f19f05a46c89e}}
    run: BSTART.VEC TCVT, U64; B.DATR S32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 1 -1 2 0x7fffffff 0x80000000 0x80000001 0x5a46c89e}}
  - name: U64 to S32 with Sat
    given: {tiles: {T#1: U64 shape=4x8 | 0 1 0xffffffffffffffff 2 0x000000007fffffff 0x0000000080000000 0x0000000080000001 0x9243a24ac48f984a}}
    run: BSTART.VEC TCVT, U64; B.DATR S32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 2 0x7fffffff*4}}
  - name: U64 to S16
    given: {tiles: {T#1: U64 shape=8x8 | 0 1 0xffffffffffffffff 2 32767 32768 32769 0x8dbfa2796a462077}}
    run: BSTART.VEC TCVT, U64; B.DATR S16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 -1 2 32767 -32768 -32767 8311}}
  - name: U64 to S16 with Sat
    given: {tiles: {T#1: U64 shape=8x8 | 0 1 0xffffffffffffffff 2 32767 32768 32769 0x8924deba26230627}}
    run: BSTART.VEC TCVT, U64; B.DATR S16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 32767 2 32767*4}}
  - name: U64 to S8
    given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 2 127 128 129 0x9a9c63c4c393459e}}
    run: BSTART.VEC TCVT, U64; B.DATR S8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 2 127 -128 -127 -98}}
  - name: U64 to S8 with Sat
    given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 2 127 128 129 0xa4879439d8532064}}
    run: BSTART.VEC TCVT, U64; B.DATR S8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 127 2 127*4}}
  - name: U64 to S4X2
    given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 7 8 9 0x44cba78c2a2ac921}}
    run: BSTART.VEC TCVT, U64; B.DATR S4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 2 7 -8 -7 1}}
  - name: U64 to S4X2 with Sat
    given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 7 8 9 0xfb6da6c79815be54}}
    run: BSTART.VEC TCVT, U64; B.DATR S4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 to U64
    given: {tiles: {T#1: &tile10 U64 | 0 1 0xffffffffffffffff 2 0x5cec44d3694d345e}}
    run: BSTART.VEC TCVT, U64; B.DATR U64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile10}}
  - name: U64 to U64 with Sat
    given: {tiles: {T#1: &tile11 U64 | 0 1 0xffffffffffffffff 2 0xceba0a39b141eb87}}
    run: BSTART.VEC TCVT, U64; B.DATR U64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile11}}
  - name: U64 to U32
    given: {tiles: {T#1: U64 shape=4x8 | 0 1 0xffffffffffffffff 2 0x00000000ffffffff 0x0000000100000000 0x0000000100000001 0x207fe22ea8759bfd}}
    run: BSTART.VEC TCVT, U64; B.DATR U32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0xffffffff 2 0xffffffff 0 1 0xa8759bfd}}
  - name: U64 to U32 with Sat
    given: {tiles: {T#1: U64 shape=4x8 | 0 1 0xffffffffffffffff 2 0x00000000ffffffff 0x0000000100000000 0x0000000100000001 0x72b63114b345d13f}}
    run: BSTART.VEC TCVT, U64; B.DATR U32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0xffffffff 2 0xffffffff*4}}
  - name: U64 to U16
    given: {tiles: {T#1: U64 shape=8x8 | 0 1 0xffffffffffffffff 2 65535 65536 65537 0xa50e35db1e8e2863}}
    run: BSTART.VEC TCVT, U64; B.DATR U16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 2 65535 0 1 10339}}
  - name: U64 to U16 with Sat
    given: {tiles: {T#1: U64 shape=8x8 | 0 1 0xffffffffffffffff 2 65535 65536 65537 0x25f1109ec53c255e}}
    run: BSTART.VEC TCVT, U64; B.DATR U16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 2 65535*4}}
  - name: U64 to U8
    given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 2 255 256 257 0x4bd14575f1426ebe}}
    run: BSTART.VEC TCVT, U64; B.DATR U8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 255 0 1 190}}
  - name: U64 to U8 with Sat
    given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 2 255 256 257 0xff28f20958991127}}
    run: BSTART.VEC TCVT, U64; B.DATR U8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 255*4}}
  - name: U64 to U4X2
    given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 15 16 17 0x7275eb3a60f358de}}
    run: BSTART.VEC TCVT, U64; B.DATR U4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15 0 1 14}}
  - name: U64 to U4X2 with Sat
    given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 15 16 17 0xbddedcf33f23c26c}}
    run: BSTART.VEC TCVT, U64; B.DATR U4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15*4}}
  - name: U32 to S64
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0x779234ed}}
    run: BSTART.VEC TCVT, U32; B.DATR S64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 shape=4x8 | 0 1 0x00000000ffffffff 2 0x00000000779234ed}}
  - name: U32 to S64 with Sat
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0x1dcc7009}}
    run: BSTART.VEC TCVT, U32; B.DATR S64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 shape=4x8 | 0 1 0x00000000ffffffff 2 0x000000001dcc7009}}
  - name: U32 to S32
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0x7fffffff 0x80000000 0x80000001 0x0a8e391d}}
    run: BSTART.VEC TCVT, U32; B.DATR S32, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 1 -1 2 0x7fffffff 0x80000000 0x80000001 0x0a8e391d}}
  - name: U32 to S32 with Sat
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0x7fffffff 0x80000000 0x80000001 0xee7e96cb}}
    run: BSTART.VEC TCVT, U32; B.DATR S32, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 2 0x7fffffff*4}}
  - name: U32 to S16
    given: {tiles: {T#1: U32 shape=8x8 | 0 1 0xffffffff 2 32767 32768 32769 0xff826cae}}
    run: BSTART.VEC TCVT, U32; B.DATR S16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 -1 2 32767 -32768 -32767 27822}}
  - name: U32 to S16 with Sat
    given: {tiles: {T#1: U32 shape=8x8 | 0 1 0xffffffff 2 32767 32768 32769 0xd12212bc}}
    run: BSTART.VEC TCVT, U32; B.DATR S16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 32767 2 32767*4}}
  - name: U32 to S8
    given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 2 127 128 129 0x82280e20}}
    run: BSTART.VEC TCVT, U32; B.DATR S8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 2 127 -128 -127 32}}
  - name: U32 to S8 with Sat
    given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 2 127 128 129 0xdbd092d6}}
    run: BSTART.VEC TCVT, U32; B.DATR S8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 127 2 127*4}}
  - name: U32 to S4X2
    given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 7 8 9 0x02848384}}
    run: BSTART.VEC TCVT, U32; B.DATR S4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 2 7 -8 -7 4}}
  - name: U32 to S4X2 with Sat
    given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 7 8 9 0xaf132e58}}
    run: BSTART.VEC TCVT, U32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 to U64
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0xa08a0ddb}}
    run: BSTART.VEC TCVT, U32; B.DATR U64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x8 | 0 1 0x00000000ffffffff 2 0x00000000a08a0ddb}}
  - name: U32 to U64 with Sat
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0x8b3c95cc}}
    run: BSTART.VEC TCVT, U32; B.DATR U64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x8 | 0 1 0x00000000ffffffff 2 0x000000008b3c95cc}}
  - name: U32 to U32
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0xc8fb11fc}}
    run: BSTART.VEC TCVT, U32; B.DATR U32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0xffffffff 2 0xc8fb11fc}}
  - name: U32 to U32 with Sat
    given: {tiles: {T#1: U32 | 0 1 0xffffffff 2 0xa92549d2}}
    run: BSTART.VEC TCVT, U32; B.DATR U32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0xffffffff 2 0xa92549d2}}
  - name: U32 to U16
    given: {tiles: {T#1: U32 shape=8x8 | 0 1 0xffffffff 2 65535 65536 65537 0x4dc62ee2}}
    run: BSTART.VEC TCVT, U32; B.DATR U16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 2 65535 0 1 12002}}
  - name: U32 to U16 with Sat
    given: {tiles: {T#1: U32 shape=8x8 | 0 1 0xffffffff 2 65535 65536 65537 0xb0059e14}}
    run: BSTART.VEC TCVT, U32; B.DATR U16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 2 65535*4}}
  - name: U32 to U8
    given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 2 255 256 257 0x63bffbe3}}
    run: BSTART.VEC TCVT, U32; B.DATR U8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 255 0 1 227}}
  - name: U32 to U8 with Sat
    given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 2 255 256 257 0xac194dfb}}
    run: BSTART.VEC TCVT, U32; B.DATR U8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 255*4}}
  - name: U32 to U4X2
    given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 15 16 17 0x2980df0c}}
    run: BSTART.VEC TCVT, U32; B.DATR U4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15 0 1 12}}
  - name: U32 to U4X2 with Sat
    given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 15 16 17 0x2d90bc10}}
    run: BSTART.VEC TCVT, U32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15*4}}
  - name: U16 to S64
    given: {tiles: {T#1: U16 | 0 1 65535 2 51950}}
    run: BSTART.VEC TCVT, U16; B.DATR S64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 shape=8x8 | 0 1 65535 2 51950}}
  - name: U16 to S64 with Sat
    given: {tiles: {T#1: U16 | 0 1 65535 2 17040}}
    run: BSTART.VEC TCVT, U16; B.DATR S64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 shape=8x8 | 0 1 65535 2 17040}}
  - name: U16 to S32
    given: {tiles: {T#1: U16 | 0 1 65535 2 59325}}
    run: BSTART.VEC TCVT, U16; B.DATR S32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=8x8 | 0 1 65535 2 59325}}
  - name: U16 to S32 with Sat
    given: {tiles: {T#1: U16 | 0 1 65535 2 60959}}
    run: BSTART.VEC TCVT, U16; B.DATR S32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=8x8 | 0 1 65535 2 60959}}
  - name: U16 to S16
    given: {tiles: {T#1: U16 | 0 1 65535 2 32767 32768 32769 21719}}
    run: BSTART.VEC TCVT, U16; B.DATR S16, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 -1 2 32767 -32768 -32767 21719}}
  - name: U16 to S16 with Sat
    given: {tiles: {T#1: U16 | 0 1 65535 2 32767 32768 32769 41239}}
    run: BSTART.VEC TCVT, U16; B.DATR S16, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 32767 2 32767*4}}
  - name: U16 to S8
    given: {tiles: {T#1: U16 shape=16x8 | 0 1 65535 2 127 128 129 25449}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 2 127 -128 -127 105}}
  - name: U16 to S8 with Sat
    given: {tiles: {T#1: U16 shape=16x8 | 0 1 65535 2 127 128 129 19653}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 127 2 127*4}}
  - name: U16 to S4X2
    given: {tiles: {T#1: U16 shape=32x8 | 0 1 65535 2 7 8 9 62861}}
    run: BSTART.VEC TCVT, U16; B.DATR S4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 2 7 -8 -7 -3}}
  - name: U16 to S4X2 with Sat
    given: {tiles: {T#1: U16 shape=32x8 | 0 1 65535 2 7 8 9 65207}}
    run: BSTART.VEC TCVT, U16; B.DATR S4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 to U64
    given: {tiles: {T#1: U16 | 0 1 65535 2 40130}}
    run: BSTART.VEC TCVT, U16; B.DATR U64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 shape=8x8 | 0 1 65535 2 40130}}
  - name: U16 to U64 with Sat
    given: {tiles: {T#1: U16 | 0 1 65535 2 30637}}
    run: BSTART.VEC TCVT, U16; B.DATR U64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 shape=8x8 | 0 1 65535 2 30637}}
  - name: U16 to U32
    given: {tiles: {T#1: U16 | 0 1 65535 2 11871}}
    run: BSTART.VEC TCVT, U16; B.DATR U32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=8x8 | 0 1 65535 2 11871}}
  - name: U16 to U32 with Sat
    given: {tiles: {T#1: U16 | 0 1 65535 2 8614}}
    run: BSTART.VEC TCVT, U16; B.DATR U32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=8x8 | 0 1 65535 2 8614}}
  - name: U16 to U16
    given: {tiles: {T#1: U16 | 0 1 65535 2 46647}}
    run: BSTART.VEC TCVT, U16; B.DATR U16, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 2 46647}}
  - name: U16 to U16 with Sat
    given: {tiles: {T#1: U16 | 0 1 65535 2 21330}}
    run: BSTART.VEC TCVT, U16; B.DATR U16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 0 1 65535 2 21330}}
  - name: U16 to U8
    given: {tiles: {T#1: U16 shape=16x8 | 0 1 65535 2 255 256 257 14224}}
    run: BSTART.VEC TCVT, U16; B.DATR U8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 255 0 1 144}}
  - name: U16 to U8 with Sat
    given: {tiles: {T#1: U16 shape=16x8 | 0 1 65535 2 255 256 257 57883}}
    run: BSTART.VEC TCVT, U16; B.DATR U8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 255*4}}
  - name: U16 to U4X2
    given: {tiles: {T#1: U16 shape=32x8 | 0 1 65535 2 15 16 17 2577}}
    run: BSTART.VEC TCVT, U16; B.DATR U4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15 0 1 1}}
  - name: U16 to U4X2 with Sat
    given: {tiles: {T#1: U16 shape=32x8 | 0 1 65535 2 15 16 17 32382}}
    run: BSTART.VEC TCVT, U16; B.DATR U4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15*4}}
  - name: U8 to S64
    given: {tiles: {T#1: U8 | 0 1 255 2 94}}
    run: BSTART.VEC TCVT, U8; B.DATR S64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=16x8 | 0 1 255 2 94}}
  - name: U8 to S64 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 4}}
    run: BSTART.VEC TCVT, U8; B.DATR S64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=16x8 | 0 1 255 2 4}}
  - name: U8 to S32
    given: {tiles: {T#1: U8 | 0 1 255 2 182}}
    run: BSTART.VEC TCVT, U8; B.DATR S32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x8 | 0 1 255 2 182}}
  - name: U8 to S32 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 198}}
    run: BSTART.VEC TCVT, U8; B.DATR S32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x8 | 0 1 255 2 198}}
  - name: U8 to S16
    given: {tiles: {T#1: U8 | 0 1 255 2 191}}
    run: BSTART.VEC TCVT, U8; B.DATR S16, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x8 | 0 1 255 2 191}}
  - name: U8 to S16 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 62}}
    run: BSTART.VEC TCVT, U8; B.DATR S16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x8 | 0 1 255 2 62}}
  - name: U8 to S8
    given: {tiles: {T#1: U8 | 0 1 255 2 127 128 129 203}}
    run: BSTART.VEC TCVT, U8; B.DATR S8, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 -1 2 127 -128 -127 -53}}
  - name: U8 to S8 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 127 128 129 199}}
    run: BSTART.VEC TCVT, U8; B.DATR S8, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 0 1 127 2 127*4}}
  - name: U8 to S4X2
    given: {tiles: {T#1: U8 shape=32x8 | 0 1 255 2 7 8 9 62}}
    run: BSTART.VEC TCVT, U8; B.DATR S4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 2 7 -8 -7 -2}}
  - name: U8 to S4X2 with Sat
    given: {tiles: {T#1: U8 shape=32x8 | 0 1 255 2 7 8 9 193}}
    run: BSTART.VEC TCVT, U8; B.DATR S4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 to U64
    given: {tiles: {T#1: U8 | 0 1 255 2 44}}
    run: BSTART.VEC TCVT, U8; B.DATR U64, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=16x8 | 0 1 255 2 44}}
  - name: U8 to U64 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 222}}
    run: BSTART.VEC TCVT, U8; B.DATR U64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=16x8 | 0 1 255 2 222}}
  - name: U8 to U32
    given: {tiles: {T#1: U8 | 0 1 255 2 220}}
    run: BSTART.VEC TCVT, U8; B.DATR U32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 | 0 1 255 2 220}}
  - name: U8 to U32 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 106}}
    run: BSTART.VEC TCVT, U8; B.DATR U32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 | 0 1 255 2 106}}
  - name: U8 to U16
    given: {tiles: {T#1: U8 | 0 1 255 2 207}}
    run: BSTART.VEC TCVT, U8; B.DATR U16, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x8 | 0 1 255 2 207}}
  - name: U8 to U16 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 107}}
    run: BSTART.VEC TCVT, U8; B.DATR U16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x8 | 0 1 255 2 107}}
  - name: U8 to U8
    given: {tiles: {T#1: U8 | 0 1 255 2 105}}
    run: BSTART.VEC TCVT, U8; B.DATR U8, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 105}}
  - name: U8 to U8 with Sat
    given: {tiles: {T#1: U8 | 0 1 255 2 191}}
    run: BSTART.VEC TCVT, U8; B.DATR U8, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 0 1 255 2 191}}
  - name: U8 to U4X2
    given: {tiles: {T#1: U8 shape=32x8 | 0 1 255 2 15 16 17 122}}
    run: BSTART.VEC TCVT, U8; B.DATR U4X2, Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15 0 1 10}}
  - name: U8 to U4X2 with Sat
    given: {tiles: {T#1: U8 shape=32x8 | 0 1 255 2 15 16 17 214}}
    run: BSTART.VEC TCVT, U8; B.DATR U4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 15*4}}
  - name: U4X2 to S64
    given: {tiles: {T#1: U4X2 | 0 1 15 2}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S64, Null; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=64x4 | 0 1 15 2}}
  - name: U4X2 to S64 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 11}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=32x8 | 0 1 15 2 11}}
  - name: U4X2 to S32
    given: {tiles: {T#1: U4X2 | 0 1 15 2 5}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x8 | 0 1 15 2 5}}
  - name: U4X2 to S32 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 12}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x8 | 0 1 15 2 12}}
  - name: U4X2 to S16
    given: {tiles: {T#1: U4X2 | 0 1 15 2 11}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S16, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x8 | 0 1 15 2 11}}
  - name: U4X2 to S16 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 13}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x8 | 0 1 15 2 13}}
  - name: U4X2 to S8
    given: {tiles: {T#1: U4X2 | 0 1 15 2}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S8, Null; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 shape=64x4 | 0 1 15 2}}
  - name: U4X2 to S8 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 3}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S8, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 shape=32x8 | 0 1 15 2 3}}
  - name: U4X2 to S4X2
    given: {tiles: {T#1: U4X2 | 0 1 15 2 7 8 9}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S4X2, Null; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 1 -1 2 7 -8 -7}}
  - name: U4X2 to S4X2 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 7 8 9 10}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S4X2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 to U64
    given: {tiles: {T#1: U4X2 | 0 1 15 2}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U64, Null; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=64x4 | 0 1 15 2}}
  - name: U4X2 to U64 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 3}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=32x8 | 0 1 15 2 3}}
  - name: U4X2 to U32
    given: {tiles: {T#1: U4X2 | 0 1 15 2 7}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U32, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x8 | 0 1 15 2 7}}
  - name: U4X2 to U32 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 3}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x8 | 0 1 15 2 3}}
  - name: U4X2 to U16
    given: {tiles: {T#1: U4X2 | 0 1 15 2 10}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U16, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=32x8 | 0 1 15 2 10}}
  - name: U4X2 to U16 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 9}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=32x8 | 0 1 15 2 9}}
  - name: U4X2 to U8
    given: {tiles: {T#1: U4X2 | 0 1 15 2 5}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U8, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 shape=32x8 | 0 1 15 2 5}}
  - name: U4X2 to U8 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U8, Null, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 shape=64x4 | 0 1 15 2}}
  - name: U4X2 to U4X2
    given: {tiles: {T#1: U4X2 | 0 1 15 2 11}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U4X2, Null; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 11}}
  - name: U4X2 to U4X2 with Sat
    given: {tiles: {T#1: U4X2 | 0 1 15 2 9}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U4X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 0 1 15 2 9}}
  - name: RNE plays no part
    given: {tiles: {T#1: S16 | 16638 -26560 -28957 6743}}
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x4 | 16638 -26560 -28957 6743}}
  - name: RTZ plays no part
    given: {tiles: {T#1: S32 shape=16x4 | 0x6c5d618a 0x1f3c5efc 0x48dfcacb 0x488d630b}}
    run: BSTART.VEC TCVT, S32; B.DATR S16, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 24970 24316 -13621 25355}}
  - name: RDN plays no part
    given: {tiles: {T#1: S16 shape=32x4 | -4847 -16209 -5756 -31985}}
    run: BSTART.VEC TCVT, S16; B.DATR U8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 17 175 132 15}}
  - name: RUP plays no part
    given: {tiles: {T#1: S16 | 210 -26195 -17289 19930}}
    run: BSTART.VEC TCVT, S16; B.DATR U16, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 210 39341 48247 19930}}
  - name: RNA plays no part
    given: {tiles: {T#1: U16 shape=32x4 | 55149 13311 61762 58018}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 109 -1 66 -94}}
  - name: RTO plays no part
    given: {tiles: {T#1: S8 | 0 39 51 -123}}
    run: BSTART.VEC TCVT, S8; B.DATR S32, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x4 | 0 39 51 -123}}
  - name: RHB plays no part
    given: {tiles: {T#1: S16 | 24190 30581 31246 -20104}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 | 24190 30581 31246 0xffffb178}}
- rule: Sat sees each bit that the destination has no room for, though it stands alone
  given:
    tiles:
      T#1: U64 valid=5x8 cycle | 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001
  cases:
  - name: S64 to S32, for lone-bits
    given:
      tiles:
        T#1: S64 valid=9x8 cycle | 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 0xffffffff7ffffffe 0xfffffffefffffffe 0xfffffffdfffffffe 0xfffffffbfffffffe 0xfffffff7fffffffe 0xffffffeffffffffe 0xffffffdffffffffe 0xffffffbffffffffe 0xffffff7ffffffffe 0xfffffefffffffffe 0xfffffdfffffffffe 0xfffffbfffffffffe 0xfffff7fffffffffe 0xffffeffffffffffe 0xffffdffffffffffe 0xffffbffffffffffe 0xffff7ffffffffffe 0xfffefffffffffffe 0xfffdfffffffffffe 0xfffbfffffffffffe 0xfff7fffffffffffe 0xffeffffffffffffe 0xffdffffffffffffe 0xffbffffffffffffe 0xff7ffffffffffffe 0xfefffffffffffffe 0xfdfffffffffffffe 0xfbfffffffffffffe 0xf7fffffffffffffe 0xeffffffffffffffe 0xdffffffffffffffe 0xbffffffffffffffe 0x7ffffffffffffffe
    run: BSTART.VEC TCVT, S64; B.DATR S32, Null, sat; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 valid=9x8 cycle | 0x7fffffff*32 0x80000000*33}}
  - name: S64 to S16, for lone-bits
    given:
      tiles:
        T#1: S64 valid=13x8 cycle | 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 -32770 -65538 -131074 -262146 -524290 0xffffffffffeffffe 0xffffffffffdffffe 0xffffffffffbffffe 0xffffffffff7ffffe 0xfffffffffefffffe 0xfffffffffdfffffe 0xfffffffffbfffffe 0xfffffffff7fffffe 0xffffffffeffffffe 0xffffffffdffffffe 0xffffffffbffffffe 0xffffffff7ffffffe 0xfffffffefffffffe 0xfffffffdfffffffe 0xfffffffbfffffffe 0xfffffff7fffffffe 0xffffffeffffffffe 0xffffffdffffffffe 0xffffffbffffffffe 0xffffff7ffffffffe 0xfffffefffffffffe 0xfffffdfffffffffe 0xfffffbfffffffffe 0xfffff7fffffffffe 0xffffeffffffffffe 0xffffdffffffffffe 0xffffbffffffffffe 0xffff7ffffffffffe 0xfffefffffffffffe 0xfffdfffffffffffe 0xfffbfffffffffffe 0xfff7fffffffffffe 0xffeffffffffffffe 0xffdffffffffffffe 0xffbffffffffffffe 0xff7ffffffffffffe 0xfefffffffffffffe 0xfdfffffffffffffe 0xfbfffffffffffffe 0xf7fffffffffffffe 0xeffffffffffffffe 0xdffffffffffffffe 0xbffffffffffffffe 0x7ffffffffffffffe
    run: BSTART.VEC TCVT, S64; B.DATR S16, Null, sat; C.B.DIMI 8, 13, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 valid=13x8 cycle | 32767*48 -32768*49}}
  - name: S64 to S8, for lone-bits
    given:
      tiles:
        T#1: S64 valid=15x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 -130 -258 -514 -1026 -2050 -4098 -8194 -16386 -32770 -65538 -131074 -262146 -524290 0xffffffffffeffffe 0xffffffffffdffffe 0xffffffffffbffffe 0xffffffffff7ffffe 0xfffffffffefffffe 0xfffffffffdfffffe 0xfffffffffbfffffe 0xfffffffff7fffffe 0xffffffffeffffffe 0xffffffffdffffffe 0xffffffffbffffffe 0xffffffff7ffffffe 0xfffffffefffffffe 0xfffffffdfffffffe 0xfffffffbfffffffe 0xfffffff7fffffffe 0xffffffeffffffffe 0xffffffdffffffffe 0xffffffbffffffffe 0xffffff7ffffffffe 0xfffffefffffffffe 0xfffffdfffffffffe 0xfffffbfffffffffe 0xfffff7fffffffffe 0xffffeffffffffffe 0xffffdffffffffffe 0xffffbffffffffffe 0xffff7ffffffffffe 0xfffefffffffffffe 0xfffdfffffffffffe 0xfffbfffffffffffe 0xfff7fffffffffffe 0xffeffffffffffffe 0xffdffffffffffffe 0xffbffffffffffffe 0xff7ffffffffffffe 0xfefffffffffffffe 0xfdfffffffffffffe 0xfbfffffffffffffe 0xf7fffffffffffffe 0xeffffffffffffffe 0xdffffffffffffffe 0xbffffffffffffffe 0x7ffffffffffffffe
    run: BSTART.VEC TCVT, S64; B.DATR S8, Null, sat; C.B.DIMI 8, 15, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=15x8 cycle | 127*56 -128*57}}
  - name: S64 to S4X2, for lone-bits
    given:
      tiles:
        T#1: S64 shape=32x8 valid=16x8 cycle | 9 17 33 65 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 -10 -18 -34 -66 -130 -258 -514 -1026 -2050 -4098 -8194 -16386 -32770 -65538 -131074 -262146 -524290 0xffffffffffeffffe 0xffffffffffdffffe 0xffffffffffbffffe 0xffffffffff7ffffe 0xfffffffffefffffe 0xfffffffffdfffffe 0xfffffffffbfffffe 0xfffffffff7fffffe 0xffffffffeffffffe 0xffffffffdffffffe 0xffffffffbffffffe 0xffffffff7ffffffe 0xfffffffefffffffe 0xfffffffdfffffffe 0xfffffffbfffffffe 0xfffffff7fffffffe 0xffffffeffffffffe 0xffffffdffffffffe 0xffffffbffffffffe 0xffffff7ffffffffe 0xfffffefffffffffe 0xfffffdfffffffffe 0xfffffbfffffffffe 0xfffff7fffffffffe 0xffffeffffffffffe 0xffffdffffffffffe 0xffffbffffffffffe 0xffff7ffffffffffe 0xfffefffffffffffe 0xfffdfffffffffffe 0xfffbfffffffffffe 0xfff7fffffffffffe 0xffeffffffffffffe 0xffdffffffffffffe 0xffbffffffffffffe 0xff7ffffffffffffe 0xfefffffffffffffe 0xfdfffffffffffffe 0xfbfffffffffffffe 0xf7fffffffffffffe 0xeffffffffffffffe 0xdffffffffffffffe 0xbffffffffffffffe 0x7ffffffffffffffe
    run: BSTART.VEC TCVT, S64; B.DATR S4X2, Null, sat; C.B.DIMI 8, 16, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=16x8 cycle | 7*60 -8*61}}
  - name: S64 to U32, for lone-bits
    given:
      tiles:
        T#1: S64 valid=5x8 cycle | 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001
    run: BSTART.VEC TCVT, S64; B.DATR U32, Null, sat; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=5x8 cycle | 0x80000001 0xffffffff*31 0}}
  - name: S64 to U16, for lone-bits
    given:
      tiles:
        T#1: S64 valid=7x8 cycle | 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001
    run: BSTART.VEC TCVT, S64; B.DATR U16, Null, sat; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=7x8 cycle | 32769 65535*47 0}}
  - name: S64 to U8, for lone-bits
    given:
      tiles:
        T#1: S64 shape=16x8 valid=8x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001
    run: BSTART.VEC TCVT, S64; B.DATR U8, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=8x8 cycle | 129 255*55 0}}
  - name: S64 to U4X2, for lone-bits
    given:
      tiles:
        T#1: S64 shape=32x8
         | 9 17 33 65 129 257 513 1025
         | 2049 4097 8193 16385 32769 65537 131073 262145
         | 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001
         | 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001
         | 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001
         | 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001
         | 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001
         | 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 9 17 33
    run: BSTART.VEC TCVT, S64; B.DATR U4X2, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15*7 (| 15*8)*6 | 15*4 0 9 15 15}}
  - name: S32 to S16, for lone-bits
    given:
      tiles:
        T#1: S32 valid=5x8 cycle | 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 -32770 -65538 -131074 -262146 -524290 0xffeffffe 0xffdffffe 0xffbffffe 0xff7ffffe 0xfefffffe 0xfdfffffe 0xfbfffffe 0xf7fffffe 0xeffffffe 0xdffffffe 0xbffffffe 0x7ffffffe
    run: BSTART.VEC TCVT, S32; B.DATR S16, Null, sat; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=5x8 cycle | 32767*16 -32768*17}}
  - name: S32 to S8, for lone-bits
    given:
      tiles:
        T#1: S32 shape=16x8 valid=7x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 -130 -258 -514 -1026 -2050 -4098 -8194 -16386 -32770 -65538 -131074 -262146 -524290 0xffeffffe 0xffdffffe 0xffbffffe 0xff7ffffe 0xfefffffe 0xfdfffffe 0xfbfffffe 0xf7fffffe 0xeffffffe 0xdffffffe 0xbffffffe 0x7ffffffe
    run: BSTART.VEC TCVT, S32; B.DATR S8, Null, sat; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=7x8 cycle | 127*24 -128*25}}
  - name: S32 to S4X2, for lone-bits
    given:
      tiles:
        T#1: S32 shape=32x8 valid=8x8 cycle | 9 17 33 65 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 -10 -18 -34 -66 -130 -258 -514 -1026 -2050 -4098 -8194 -16386 -32770 -65538 -131074 -262146 -524290 0xffeffffe 0xffdffffe 0xffbffffe 0xff7ffffe 0xfefffffe 0xfdfffffe 0xfbfffffe 0xf7fffffe 0xeffffffe 0xdffffffe 0xbffffffe 0x7ffffffe
    run: BSTART.VEC TCVT, S32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=8x8 cycle | 7*28 -8*29}}
  - name: S32 to U16, for lone-bits
    given:
      tiles:
        T#1: S32 shape=8x8 valid=3x8 cycle | 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001
    run: BSTART.VEC TCVT, S32; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=3x8 cycle | 32769 65535*15 0}}
  - name: S32 to U8, for lone-bits
    given:
      tiles:
        T#1: S32 shape=16x8 valid=4x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001
    run: BSTART.VEC TCVT, S32; B.DATR U8, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=4x8 cycle | 129 255*23 0}}
  - name: S32 to U4X2, for lone-bits
    given:
      tiles:
        T#1: S32 shape=32x8
         | 9 17 33 65 129 257 513 1025
         | 2049 4097 8193 16385 32769 65537 131073 262145
         | 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001
         | 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 9 17 33
    run: BSTART.VEC TCVT, S32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15*7 | 15*8 | 15*8 | 15*4 0 9 15 15}}
  - name: S16 to S8, for lone-bits
    given: {tiles: {T#1: S16 shape=16x8 valid=3x8 cycle | 129 257 513 1025 2049 4097 8193 16385 -32767 -130 -258 -514 -1026 -2050 -4098 -8194 -16386 32766}}
    run: BSTART.VEC TCVT, S16; B.DATR S8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=3x8 cycle | 127*8 -128*9}}
  - name: S16 to S4X2, for lone-bits
    given:
      tiles:
        T#1: S16 shape=32x8 valid=4x8 cycle | 9 17 33 65 129 257 513 1025 2049 4097 8193 16385 -32767 -10 -18 -34 -66 -130 -258 -514 -1026 -2050 -4098 -8194 -16386 32766
    run: BSTART.VEC TCVT, S16; B.DATR S4X2, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=4x8 cycle | 7*12 -8*13}}
  - name: S16 to U8, for lone-bits
    given: {tiles: {T#1: S16 shape=16x8 valid=2x8 cycle | 129 257 513 1025 2049 4097 8193 16385 -32767}}
    expect: {tiles: {U#1: U8 valid=2x8 cycle | 129 255*7 0}}
  - name: S16 to U4X2, for lone-bits
    given:
      tiles:
        T#1: S16 shape=32x8
         | 9 17 33 65 129 257 513 1025
         | 2049 4097 8193 16385 -32767 9 17 33
    run: *run8
    expect: {tiles: {U#1: U4X2 | 9 15*7 | 15*4 0 9 15 15}}
  - name: S8 to S4X2, for lone-bits
    given: {tiles: {T#1: S8 shape=32x8 valid=2x8 cycle | 9 17 33 65 -127 -10 -18 -34 -66 126}}
    run: *run9
    expect: {tiles: {U#1: S4X2 valid=2x8 cycle | 7*4 -8*5 7}}
  - name: S8 to U4X2, for lone-bits
    given: {tiles: {T#1: S8 shape=32x8 | 9 17 33 65 -127}}
    run: BSTART.VEC TCVT, S8; B.DATR U4X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15 15 15 0}}
  - name: U64 to S32, for lone-bits
    run: BSTART.VEC TCVT, U64; B.DATR S32, Null, sat; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 valid=5x8 repeat | 0x7fffffff}}
  - name: U64 to S16, for lone-bits
    given:
      tiles:
        T#1: &tile12 U64 valid=7x8 cycle | 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001
    run: BSTART.VEC TCVT, U64; B.DATR S16, Null, sat; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=7x8 repeat | 32767}}
  - name: U64 to S8, for lone-bits
    given:
      tiles:
        T#1: &tile13 U64 shape=16x8 valid=8x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001
    run: BSTART.VEC TCVT, U64; B.DATR S8, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=8x8 repeat | 127}}
  - name: U64 to S4X2, for lone-bits
    given:
      tiles:
        T#1: &tile14 U64 shape=32x8
         | 9 17 33 65 129 257 513 1025
         | 2049 4097 8193 16385 32769 65537 131073 262145
         | 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001 0x0000000004000001
         | 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001
         | 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001
         | 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001
         | 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001 0x0400000000000001
         | 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 9 17 33
    run: BSTART.VEC TCVT, U64; B.DATR S4X2, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=8x8 repeat | 7}}
  - name: U64 to U32, for lone-bits
    run: BSTART.VEC TCVT, U64; B.DATR U32, Null, sat; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=5x8 cycle | 0x80000001 0xffffffff*32}}
  - name: U64 to U16, for lone-bits
    given:
      tiles:
        T#1: *tile12
    run: BSTART.VEC TCVT, U64; B.DATR U16, Null, sat; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=7x8 cycle | 32769 65535*48}}
  - name: U64 to U8, for lone-bits
    given:
      tiles:
        T#1: *tile13
    run: BSTART.VEC TCVT, U64; B.DATR U8, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=8x8 cycle | 129 255*56}}
  - name: U64 to U4X2, for lone-bits
    given:
      tiles:
        T#1: *tile14
    run: BSTART.VEC TCVT, U64; B.DATR U4X2, Null, sat; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15*7 (| 15*8)*6 | 15*5 9 15 15}}
  - name: U32 to S16, for lone-bits
    given:
      tiles:
        T#1: &tile15 U32 shape=8x8 valid=3x8 cycle | 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001
    run: BSTART.VEC TCVT, U32; B.DATR S16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=3x8 repeat | 32767}}
  - name: U32 to S8, for lone-bits
    given:
      tiles:
        T#1: &tile16 U32 shape=16x8 valid=4x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769 65537 131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001
    run: BSTART.VEC TCVT, U32; B.DATR S8, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=4x8 repeat | 127}}
  - name: U32 to S4X2, for lone-bits
    given:
      tiles:
        T#1: &tile17 U32 shape=32x8
         | 9 17 33 65 129 257 513 1025
         | 2049 4097 8193 16385 32769 65537 131073 262145
         | 524289 1048577 2097153 4194305 8388609 0x01000001 0x02000001 0x04000001
         | 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 9 17 33
    run: BSTART.VEC TCVT, U32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=4x8 repeat | 7}}
  - name: U32 to U16, for lone-bits
    given:
      tiles:
        T#1: *tile15
    run: BSTART.VEC TCVT, U32; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=3x8 cycle | 32769 65535*16}}
  - name: U32 to U8, for lone-bits
    given:
      tiles:
        T#1: *tile16
    run: BSTART.VEC TCVT, U32; B.DATR U8, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=4x8 cycle | 129 255*24}}
  - name: U32 to U4X2, for lone-bits
    given:
      tiles:
        T#1: *tile17
    run: BSTART.VEC TCVT, U32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15*7 | 15*8 | 15*8 | 15*5 9 15 15}}
  - name: U16 to S8, for lone-bits
    given: {tiles: {T#1: &tile18 U16 shape=16x8 valid=2x8 cycle | 129 257 513 1025 2049 4097 8193 16385 32769}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=2x8 repeat | 127}}
  - name: U16 to S4X2, for lone-bits
    given:
      tiles:
        T#1: &tile19 U16 shape=32x8
         | 9 17 33 65 129 257 513 1025
         | 2049 4097 8193 16385 32769 9 17 33
    run: BSTART.VEC TCVT, U16; B.DATR S4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=2x8 repeat | 7}}
  - name: U16 to U8, for lone-bits
    given: {tiles: {T#1: *tile18}}
    run: BSTART.VEC TCVT, U16; B.DATR U8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x8 cycle | 129 255*8}}
  - name: U16 to U4X2, for lone-bits
    given:
      tiles:
        T#1: *tile19
    run: BSTART.VEC TCVT, U16; B.DATR U4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15*7 | 15*5 9 15 15}}
  - name: U8 to S4X2, for lone-bits
    given: {tiles: {T#1: U8 shape=32x8 | 9 17 33 65 129}}
    run: BSTART.VEC TCVT, U8; B.DATR S4X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 7*5}}
  - name: U8 to U4X2, for lone-bits
    given: {tiles: {T#1: U8 shape=32x8 | 9 17 33 65 129}}
    run: BSTART.VEC TCVT, U8; B.DATR U4X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 9 15*4}}
