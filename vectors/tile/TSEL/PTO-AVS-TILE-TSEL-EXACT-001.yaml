id: PTO-AVS-TILE-TSEL-EXACT-001
instruction: TSEL
summary: TSEL copies bit patterns, whatever they stand for, and neither raises nor clears a numeric flag
origin: derived from the contract

# Each type has a tile of the patterns that arithmetic or a conversion would change. It is selected whole from each
# source in turn, with a tile of ones as the other source; then it is passed over, and then the flags start out set.
define:
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &ones {dtype: PRED, cycle: 1}
  - &zeros {dtype: PRED, cycle: 0}

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0
  memory: {0x800: 01 23 45 67 89 ab cd ef}

cases:
  - name: FP64
    rule: A selected element keeps its sign, its NaN payload and every other bit, and raises no flag.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 2], valid: [12, 2]}
        U#1: &fp64
          dtype: FP64
          rows:
            - 0x0000000000000000 0x8000000000000000  # zeros
            - 0x0000000000000001 0x8000000000000001  # least subnormals
            - 0x000fffffffffffff 0x800fffffffffffff  # greatest subnormals
            - 0x0010000000000000 0x8010000000000000  # least normals
            - 0x7fefffffffffffff 0xffefffffffffffff  # greatest finite values
            - 0x7ff0000000000000 0xfff0000000000000  # infinities
            - 0x7ff0000000000001 0xfff0000000000001  # signalling NaNs
            - 0x7ff7ffffffffffff 0xfff7ffffffffffff  # signalling NaNs with a full payload
            - 0x7ff8000000000000 0xfff8000000000000  # quiet NaNs
            - 0x7ffd555555555555 0xfffd555555555555  # quiet NaNs with a payload
            - 0x7fffffffffffffff 0xffffffffffffffff  # every payload bit set
            - 0x3ff0000000000001 0xbff0000000000001  # just beyond one
        M#1: &fp64_ones {dtype: FP64, shape: [16, 2], valid: [12, 2], cycle: 1}
    run:
      - BSTART.VEC TSEL, FP64
      - B.DIM LB0=2; B.DIM LB1=12; B.DIM LB2=2
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
      - BSTOP
    expect: {tiles: {N#1: *fp64}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 2], valid: [12, 2]}, U#1: *fp64_ones, M#1: *fp64}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 2], valid: [12, 2]}}}
        expect: {tiles: {N#1: *fp64_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *fp64_ones, M#1: *fp64}}
        expect: {tiles: {N#1: *fp64_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: FP32
    rule: A selected element keeps its sign, its NaN payload and every other bit, and raises no flag.
    given:
      tiles:
        T#1: {<<: *ones, shape: [8, 4], valid: [6, 4]}
        U#1: &fp32
          dtype: FP32
          rows:
            - 0x00000000 0x80000000 0x00000001 0x80000001  # zeros, least subnormals
            - 0x007fffff 0x807fffff 0x00800000 0x80800000  # greatest subnormals, least normals
            - 0x7f7fffff 0xff7fffff 0x7f800000 0xff800000  # greatest finite, infinities
            - 0x7f800001 0xff800001 0x7fbfffff 0xffbfffff  # signalling NaNs
            - 0x7fc00000 0xffc00000 0x7fd55555 0xffd55555  # quiet NaNs
            - 0x7fffffff 0xffffffff 0x3f800001 0xbf800001  # all ones, just above one
        M#1: &fp32_ones {dtype: FP32, shape: [8, 4], valid: [6, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, FP32", B.DIM LB0=4; B.DIM LB1=6; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *fp32}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [8, 4], valid: [6, 4]}, U#1: *fp32_ones, M#1: *fp32}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [8, 4], valid: [6, 4]}}}
        expect: {tiles: {N#1: *fp32_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *fp32_ones, M#1: *fp32}}
        expect: {tiles: {N#1: *fp32_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: TF32
    rule: A selected element keeps every bit and raises no flag. It need not be a valid encoding of its type.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 4], valid: [9, 4]}
        U#1: &tf32
          dtype: TF32
          rows:
            - 0x00000000 0x80000000 0x00002000 0x80002000  # zeros, least subnormals
            - 0x007fe000 0x807fe000 0x00800000 0x80800000  # greatest subnormals, least normals
            - 0x7f7fe000 0xff7fe000 0x7f800000 0xff800000  # greatest finite, infinities
            - 0x7f802000 0xff802000 0x7fbfe000 0xffbfe000  # signalling NaNs
            - 0x7fc00000 0xffc00000 0x7fd54000 0xffd54000  # quiet NaNs
            - 0x7fffe000 0xffffe000 0x3f802000 0xbf802000  # all ones, just above one
            - 0x3f800001 0xbf800001 0x3f801000 0xbf801000  # invalid, with a low bit set
            - 0x3f801fff 0xbf801fff 0x7f7fffff 0xff7fffff  # invalid, and would round up
            - 0x00000001 0x80000001 0x7f800001 0xff800001  # invalid, beside zero and infinity
        M#1: &tf32_ones {dtype: TF32, shape: [16, 4], valid: [9, 4], cycle: 1}
    run:
      - BSTART.VEC TSEL, TF32
      - B.DIM LB0=4; B.DIM LB1=9; B.DIM LB2=4
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
      - BSTOP
    expect: {tiles: {N#1: *tf32}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [9, 4]}, U#1: *tf32_ones, M#1: *tf32}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [9, 4]}}}
        expect: {tiles: {N#1: *tf32_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *tf32_ones, M#1: *tf32}}
        expect: {tiles: {N#1: *tf32_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: HF32
    rule: A selected element keeps every bit and raises no flag. It need not be a valid encoding of its type.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 4], valid: [9, 4]}
        U#1: &hf32
          dtype: HF32
          rows:
            - 0x00000000 0x80000000 0x00001000 0x80001000  # zeros, least subnormals
            - 0x007ff000 0x807ff000 0x00800000 0x80800000  # greatest subnormals, least normals
            - 0x7f7ff000 0xff7ff000 0x7f800000 0xff800000  # greatest finite, infinities
            - 0x7f801000 0xff801000 0x7fbff000 0xffbff000  # signalling NaNs
            - 0x7fc00000 0xffc00000 0x7fd55000 0xffd55000  # quiet NaNs
            - 0x7ffff000 0xfffff000 0x3f801000 0xbf801000  # all ones, just above one
            - 0x3f800001 0xbf800001 0x3f800800 0xbf800800  # invalid, with a low bit set
            - 0x3f800fff 0xbf800fff 0x7f7fffff 0xff7fffff  # invalid, and would round up
            - 0x00000001 0x80000001 0x7f800001 0xff800001  # invalid, beside zero and infinity
        M#1: &hf32_ones {dtype: HF32, shape: [16, 4], valid: [9, 4], cycle: 1}
    run:
      - BSTART.VEC TSEL, HF32
      - B.DIM LB0=4; B.DIM LB1=9; B.DIM LB2=4
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
      - BSTOP
    expect: {tiles: {N#1: *hf32}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [9, 4]}, U#1: *hf32_ones, M#1: *hf32}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [9, 4]}}}
        expect: {tiles: {N#1: *hf32_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *hf32_ones, M#1: *hf32}}
        expect: {tiles: {N#1: *hf32_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: FP16
    rule: A selected element keeps its sign, its NaN payload and every other bit, and raises no flag.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 4], valid: [6, 4]}
        U#1: &fp16
          dtype: FP16
          rows:
            - 0x0000 0x8000 0x0001 0x8001  # zeros, least subnormals
            - 0x03ff 0x83ff 0x0400 0x8400  # greatest subnormals, least normals
            - 0x7bff 0xfbff 0x7c00 0xfc00  # greatest finite, infinities
            - 0x7c01 0xfc01 0x7dff 0xfdff  # signalling NaNs
            - 0x7e00 0xfe00 0x7f55 0xff55  # quiet NaNs
            - 0x7fff 0xffff 0x3c01 0xbc01  # all ones, just above one
        M#1: &fp16_ones {dtype: FP16, shape: [16, 4], valid: [6, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, FP16", B.DIM LB0=4; B.DIM LB1=6; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *fp16}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [6, 4]}, U#1: *fp16_ones, M#1: *fp16}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [6, 4]}}}
        expect: {tiles: {N#1: *fp16_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *fp16_ones, M#1: *fp16}}
        expect: {tiles: {N#1: *fp16_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: BF16
    rule: A selected element keeps its sign, its NaN payload and every other bit, and raises no flag.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 4], valid: [6, 4]}
        U#1: &bf16
          dtype: BF16
          rows:
            - 0x0000 0x8000 0x0001 0x8001  # zeros, least subnormals
            - 0x007f 0x807f 0x0080 0x8080  # greatest subnormals, least normals
            - 0x7f7f 0xff7f 0x7f80 0xff80  # greatest finite, infinities
            - 0x7f81 0xff81 0x7fbf 0xffbf  # signalling NaNs
            - 0x7fc0 0xffc0 0x7fd5 0xffd5  # quiet NaNs
            - 0x7fff 0xffff 0x3f81 0xbf81  # all ones, just above one
        M#1: &bf16_ones {dtype: BF16, shape: [16, 4], valid: [6, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, BF16", B.DIM LB0=4; B.DIM LB1=6; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *bf16}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [6, 4]}, U#1: *bf16_ones, M#1: *bf16}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [6, 4]}}}
        expect: {tiles: {N#1: *bf16_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *bf16_ones, M#1: *bf16}}
        expect: {tiles: {N#1: *bf16_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: E4M3
    rule: All 256 patterns are copied as they are, and none raises a flag.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 16], valid: [16, 16]}
        U#1: &e4m3
          dtype: E4M3
          rows:
            - 0x00 0x01 0x02 0x03 0x04 0x05 0x06 0x07 0x08 0x09 0x0a 0x0b 0x0c 0x0d 0x0e 0x0f
            - 0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1a 0x1b 0x1c 0x1d 0x1e 0x1f
            - 0x20 0x21 0x22 0x23 0x24 0x25 0x26 0x27 0x28 0x29 0x2a 0x2b 0x2c 0x2d 0x2e 0x2f
            - 0x30 0x31 0x32 0x33 0x34 0x35 0x36 0x37 0x38 0x39 0x3a 0x3b 0x3c 0x3d 0x3e 0x3f
            - 0x40 0x41 0x42 0x43 0x44 0x45 0x46 0x47 0x48 0x49 0x4a 0x4b 0x4c 0x4d 0x4e 0x4f
            - 0x50 0x51 0x52 0x53 0x54 0x55 0x56 0x57 0x58 0x59 0x5a 0x5b 0x5c 0x5d 0x5e 0x5f
            - 0x60 0x61 0x62 0x63 0x64 0x65 0x66 0x67 0x68 0x69 0x6a 0x6b 0x6c 0x6d 0x6e 0x6f
            - 0x70 0x71 0x72 0x73 0x74 0x75 0x76 0x77 0x78 0x79 0x7a 0x7b 0x7c 0x7d 0x7e 0x7f
            - 0x80 0x81 0x82 0x83 0x84 0x85 0x86 0x87 0x88 0x89 0x8a 0x8b 0x8c 0x8d 0x8e 0x8f
            - 0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97 0x98 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
            - 0xa0 0xa1 0xa2 0xa3 0xa4 0xa5 0xa6 0xa7 0xa8 0xa9 0xaa 0xab 0xac 0xad 0xae 0xaf
            - 0xb0 0xb1 0xb2 0xb3 0xb4 0xb5 0xb6 0xb7 0xb8 0xb9 0xba 0xbb 0xbc 0xbd 0xbe 0xbf
            - 0xc0 0xc1 0xc2 0xc3 0xc4 0xc5 0xc6 0xc7 0xc8 0xc9 0xca 0xcb 0xcc 0xcd 0xce 0xcf
            - 0xd0 0xd1 0xd2 0xd3 0xd4 0xd5 0xd6 0xd7 0xd8 0xd9 0xda 0xdb 0xdc 0xdd 0xde 0xdf
            - 0xe0 0xe1 0xe2 0xe3 0xe4 0xe5 0xe6 0xe7 0xe8 0xe9 0xea 0xeb 0xec 0xed 0xee 0xef
            - 0xf0 0xf1 0xf2 0xf3 0xf4 0xf5 0xf6 0xf7 0xf8 0xf9 0xfa 0xfb 0xfc 0xfd 0xfe 0xff
        M#1: &e4m3_ones {dtype: E4M3, shape: [16, 16], valid: [16, 16], cycle: 1}
    run:
      - BSTART.VEC TSEL, E4M3
      - B.DIM LB0=16; B.DIM LB1=16; B.DIM LB2=16
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
      - BSTOP
    expect: {tiles: {N#1: *e4m3}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 16], valid: [16, 16]}, U#1: *e4m3_ones, M#1: *e4m3}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 16], valid: [16, 16]}}}
        expect: {tiles: {N#1: *e4m3_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *e4m3_ones, M#1: *e4m3}}
        expect: {tiles: {N#1: *e4m3_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: E5M2
    rule: All 256 patterns are copied as they are, and none raises a flag.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 16], valid: [16, 16]}
        U#1: &e5m2
          dtype: E5M2
          rows:
            - 0x00 0x01 0x02 0x03 0x04 0x05 0x06 0x07 0x08 0x09 0x0a 0x0b 0x0c 0x0d 0x0e 0x0f
            - 0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1a 0x1b 0x1c 0x1d 0x1e 0x1f
            - 0x20 0x21 0x22 0x23 0x24 0x25 0x26 0x27 0x28 0x29 0x2a 0x2b 0x2c 0x2d 0x2e 0x2f
            - 0x30 0x31 0x32 0x33 0x34 0x35 0x36 0x37 0x38 0x39 0x3a 0x3b 0x3c 0x3d 0x3e 0x3f
            - 0x40 0x41 0x42 0x43 0x44 0x45 0x46 0x47 0x48 0x49 0x4a 0x4b 0x4c 0x4d 0x4e 0x4f
            - 0x50 0x51 0x52 0x53 0x54 0x55 0x56 0x57 0x58 0x59 0x5a 0x5b 0x5c 0x5d 0x5e 0x5f
            - 0x60 0x61 0x62 0x63 0x64 0x65 0x66 0x67 0x68 0x69 0x6a 0x6b 0x6c 0x6d 0x6e 0x6f
            - 0x70 0x71 0x72 0x73 0x74 0x75 0x76 0x77 0x78 0x79 0x7a 0x7b 0x7c 0x7d 0x7e 0x7f
            - 0x80 0x81 0x82 0x83 0x84 0x85 0x86 0x87 0x88 0x89 0x8a 0x8b 0x8c 0x8d 0x8e 0x8f
            - 0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97 0x98 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
            - 0xa0 0xa1 0xa2 0xa3 0xa4 0xa5 0xa6 0xa7 0xa8 0xa9 0xaa 0xab 0xac 0xad 0xae 0xaf
            - 0xb0 0xb1 0xb2 0xb3 0xb4 0xb5 0xb6 0xb7 0xb8 0xb9 0xba 0xbb 0xbc 0xbd 0xbe 0xbf
            - 0xc0 0xc1 0xc2 0xc3 0xc4 0xc5 0xc6 0xc7 0xc8 0xc9 0xca 0xcb 0xcc 0xcd 0xce 0xcf
            - 0xd0 0xd1 0xd2 0xd3 0xd4 0xd5 0xd6 0xd7 0xd8 0xd9 0xda 0xdb 0xdc 0xdd 0xde 0xdf
            - 0xe0 0xe1 0xe2 0xe3 0xe4 0xe5 0xe6 0xe7 0xe8 0xe9 0xea 0xeb 0xec 0xed 0xee 0xef
            - 0xf0 0xf1 0xf2 0xf3 0xf4 0xf5 0xf6 0xf7 0xf8 0xf9 0xfa 0xfb 0xfc 0xfd 0xfe 0xff
        M#1: &e5m2_ones {dtype: E5M2, shape: [16, 16], valid: [16, 16], cycle: 1}
    run:
      - BSTART.VEC TSEL, E5M2
      - B.DIM LB0=16; B.DIM LB1=16; B.DIM LB2=16
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
      - BSTOP
    expect: {tiles: {N#1: *e5m2}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 16], valid: [16, 16]}, U#1: *e5m2_ones, M#1: *e5m2}}
      - name: passed over in SrcTrue
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 16], valid: [16, 16]}}}
        expect: {tiles: {N#1: *e5m2_ones}}
      - name: passed over in SrcFalse
        given: {tiles: {U#1: *e5m2_ones, M#1: *e5m2}}
        expect: {tiles: {N#1: *e5m2_ones}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: S64
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [4, 4], valid: [4, 4]}
        U#1: &s64
          dtype: S64
          rows:
            - 0x0000000000000000 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff
            - 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x0123456789abcdef 0xfedcba9876543210
            - 0x0020000000000001 0x8000000000000001 0x0000000080000000 0x00000000ffffffff
            - 0xffffffff00000000 0x7ff0000000000001 0x0000000100000000 0xfffffffffffffffe
        M#1: &s64_ones {dtype: S64, shape: [4, 4], valid: [4, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, S64", B.DIM LB0=4; B.DIM LB1=4; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *s64}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [4, 4], valid: [4, 4]}, U#1: *s64_ones, M#1: *s64}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: U64
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [4, 4], valid: [4, 4]}
        U#1: &u64
          dtype: U64
          rows:
            - 0x0000000000000000 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff
            - 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x0123456789abcdef 0xfedcba9876543210
            - 0x0020000000000001 0x8000000000000001 0x0000000080000000 0x00000000ffffffff
            - 0xffffffff00000000 0x7ff0000000000001 0x0000000100000000 0xfffffffffffffffe
        M#1: &u64_ones {dtype: U64, shape: [4, 4], valid: [4, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, U64", B.DIM LB0=4; B.DIM LB1=4; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *u64}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [4, 4], valid: [4, 4]}, U#1: *u64_ones, M#1: *u64}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: S32
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [8, 4], valid: [3, 4]}
        U#1: &s32
          dtype: S32
          rows:
            - 0x00000000 0xffffffff 0x80000000 0x7fffffff
            - 0x55555555 0xaaaaaaaa 0x01234567 0xfedcba98
            - 0x01000001 0x80000001 0x7f800001 0xffff0000
        M#1: &s32_ones {dtype: S32, shape: [8, 4], valid: [3, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, S32", B.DIM LB0=4; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *s32}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [8, 4], valid: [3, 4]}, U#1: *s32_ones, M#1: *s32}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: U32
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [8, 4], valid: [3, 4]}
        U#1: &u32
          dtype: U32
          rows:
            - 0x00000000 0xffffffff 0x80000000 0x7fffffff
            - 0x55555555 0xaaaaaaaa 0x01234567 0xfedcba98
            - 0x01000001 0x80000001 0x7f800001 0xffff0000
        M#1: &u32_ones {dtype: U32, shape: [8, 4], valid: [3, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, U32", B.DIM LB0=4; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *u32}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [8, 4], valid: [3, 4]}, U#1: *u32_ones, M#1: *u32}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: S16
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 4], valid: [3, 4]}
        U#1: &s16
          dtype: S16
          rows:
            - 0x0000 0xffff 0x8000 0x7fff
            - 0x5555 0xaaaa 0x0123 0xfedc
            - 0x0080 0xff00 0x7c01 0x0801
        M#1: &s16_ones {dtype: S16, shape: [16, 4], valid: [3, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, S16", B.DIM LB0=4; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *s16}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [3, 4]}, U#1: *s16_ones, M#1: *s16}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: U16
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [16, 4], valid: [3, 4]}
        U#1: &u16
          dtype: U16
          rows:
            - 0x0000 0xffff 0x8000 0x7fff
            - 0x5555 0xaaaa 0x0123 0xfedc
            - 0x0080 0xff00 0x7c01 0x0801
        M#1: &u16_ones {dtype: U16, shape: [16, 4], valid: [3, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, U16", B.DIM LB0=4; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *u16}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [16, 4], valid: [3, 4]}, U#1: *u16_ones, M#1: *u16}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: S8
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [32, 4], valid: [3, 4]}
        U#1: &s8
          dtype: S8
          rows:
            - 0x00 0xff 0x80 0x7f
            - 0x55 0xaa 0x01 0xfe
            - 0x81 0x7d 0x0f 0xf0
        M#1: &s8_ones {dtype: S8, shape: [32, 4], valid: [3, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, S8", B.DIM LB0=4; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *s8}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [32, 4], valid: [3, 4]}, U#1: *s8_ones, M#1: *s8}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: U8
    rule: A selected integer keeps every bit, with no extension, saturation or rounding.
    given:
      tiles:
        T#1: {<<: *ones, shape: [32, 4], valid: [3, 4]}
        U#1: &u8
          dtype: U8
          rows:
            - 0x00 0xff 0x80 0x7f
            - 0x55 0xaa 0x01 0xfe
            - 0x81 0x7d 0x0f 0xf0
        M#1: &u8_ones {dtype: U8, shape: [32, 4], valid: [3, 4], cycle: 1}
    run: ["BSTART.VEC TSEL, U8", B.DIM LB0=4; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *u8}}
    cases:
      - {name: from SrcTrue}
      - name: from SrcFalse
        given: {tiles: {T#1: {<<: *zeros, shape: [32, 4], valid: [3, 4]}, U#1: *u8_ones, M#1: *u8}}
      - {name: with every flag set, given: {core_state: 0x1f_0000_0000}}

  - name: comparing equal
    rule: The predicate alone decides, even between elements that compare equal or are unordered.
    run: ["BSTART.VEC TSEL, FP32", B.DIM LB0=4; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
    cases:
      - name: signed zeros and NaNs
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 4], rows: [1 1 0 0, 1 0 0 0]}
            U#1: {dtype: FP32, rows: [0 -0 0 -0, 0x7fc00001 1 0x7f800001 0xffc00002]}
            M#1: {dtype: FP32, rows: [-0 0 -0 0, 1 0x7fc00002 2 0x7f800002]}
        expect: {tiles: {N#1: {dtype: FP32, rows: [0 -0 -0 0, 0x7fc00001 0x7fc00002 2 0x7f800002]}}}

  - name: a signalling NaN, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1]}
        U#1: {dtype: FP32, rows: [0x7f800001 2 3]}
        M#1: {dtype: FP32, rows: [4 0x80000000 6]}
    run:
      - BSTART.VEC TSEL, FP32
      - B.DIM LB0=3; B.DIM LB1=1; B.DIM LB2=4
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
      - BSTOP
    expect: {tiles: {N#1: {dtype: FP32, rows: [0x7f800001 0x80000000 3]}}}
