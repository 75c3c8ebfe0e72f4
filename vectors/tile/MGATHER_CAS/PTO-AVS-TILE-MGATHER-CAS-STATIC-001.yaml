id: PTO-AVS-TILE-MGATHER-CAS-STATIC-001
summary: "MGATHER_CAS: attributes, unreadable sources, layouts, lookalikes"
instruction: MGATHER_CAS
origin: avs fill, with the model's results
given: {a0: 0x43c, tiles: {T#1: U32 pe_mask=0001 | 0, U#1: E4M3 pe_mask=0001 | 0, M#1: E5M2 pe_mask=0001 | 0}}
run: BSTART.MGATHER.CAS HiF8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a518000000 d4fffffff3ffffff c9ffffff2d000000 0e000000a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 0 20 | 12 16 4
        U#1: S32 pe_mask=0001 | -13 0x80000018 0x8000000e | -55 45 -44
        M#1: S32 pe_mask=0001 | 12 -25 -15 | 54 -46 43
    run: BSTART.MGATHER.CAS S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a comparison, in HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a500000040 a5a5a5a5000040c0 000040bfa5a5a5a5 00002040000000bf 00006040a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 12 0 20 | 8 24 28
        U#1: HF32 pe_mask=0001 | -0.75 2 -2.5 | -3 0.5 3.5
        M#1: HF32 pe_mask=0001 | 5.998 -1.9995 -1.7495 | 1.4995 7.998 -1.2495
    run: BSTART.MGATHER.CAS HF32; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E4M3
    given:
      a0: 0x407
      memory: {0x406: a54244bec6c0baa5}
      tiles:
        T#1: U32 pe_mask=0001 | 3 2 1 | 5 0 4
        U#1: E4M3 pe_mask=0001 | -3.5 1.75 3 | -1.25 -2.5 -2
        M#1: E4M3 pe_mask=0001 | 1.125 2.25 -1.375 | 3.25 -1.625 1.875
    run: BSTART.MGATHER.CAS E4M3; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given:
      memory: {0x43c: a5a5a5a538000000 1400000020000000 a5a5a5a533000000 3700000018000000 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 24 8 12 | 4 28 20
        U#1: U32 pe_mask=0001 | 0x80000037 20 32 | 0x80000038 24 51
        M#1: U32 pe_mask=0001
         | 0xffffffc8 0xffffffeb 0xffffffdf
         | 0xffffffc7 0xffffffe7 0xffffffcc
    run: BSTART.MGATHER.CAS U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E2M3
    given:
      a0: 0x41d
      memory: {0x41c: a52624a5a5362a0c 10a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 6 1 | 5 7 4
        U#1: E2M3 pe_mask=0001 | -0.75 1.5 -0.5 | 1.25 -2 -3.5
        M#1: E2M3 pe_mask=0001 | 4.5 -2.75 5.5 | 3.25 -1.875 1.125
    run: BSTART.MGATHER.CAS E2M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given:
      a0: 0x419
      memory: {0x418: a53fa5a53dc342b8 baa5}
      tiles:
        U#1: E5M2 pe_mask=0001 | 3.5 1.75 -0.75 | 1.25 -3 -0.5
        M#1: E5M2 pe_mask=0001 | 1 -2 5 | -3 -1.25 7
        T#1: none
    run: &run1 BSTART.MGATHER.CAS E5M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the second source unallocated, in U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5110027002100 070010001700a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 2 4 10 | 6 0 8
        M#1: U16 pe_mask=0001 | 65496 65502 65512 | 65528 65518 65519
        U#1: none
    run: &run2 BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the third source unallocated, in S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5dcff25001900 a5a5a5a5c6fff8ff 2d00a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 4 2 14 | 0 12 10
        U#1: S16 pe_mask=0001 | 25 37 -32723 | -36 32760 -58
        M#1: none
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first source partly undefined, in E8M0
    tags: [undefined-elements]
    breaks: source-defined
    given:
      a0: 0x41b
      memory: {0x41c: a57f818080807fa5}
      tiles:
        T#1: U32 pe_mask=0001 | 6 7 5 | 2 4 _
        U#1: E8M0 pe_mask=0001 | 2 1 6e-39 | 1 6e-39 4
        M#1: E8M0 pe_mask=0001 | 1 2 1 | 2 1 0.5
    run: BSTART.MGATHER.CAS E8M0; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the second source partly undefined, in E3M2
    tags: [undefined-elements]
    breaks: source-defined
    given:
      a0: 0x415
      memory: {0x414: a5130d32a53008a5 31a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 1 5 | 4 7 2
        U#1: E3M2 pe_mask=0001 | 3.5 1.25 0.5 | 2 2.5 _
        M#1: E3M2 pe_mask=0001 | -1 -3 -7 | 1.75 1.5 1.25
    run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the third source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given:
      memory: {0x438: a5a5a5a520000000 1600000008000000 110000002e000000 a5a5a5a523000000 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 16 12 8 | 0 24 4
        U#1: U32 pe_mask=0001 | 46 0x80000011 8 | 0x80000020 35 22
        M#1: U32 pe_mask=0001 | 0xffffffd1 0xffffffee 0xfffffff7 | 0xffffffdf 0xffffffdc _
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in E5M2
    given:
      a0: 0x409
      memory: {0x408: a5434038bea5c1a5 c2a5}
      tiles:
        T#1: U32 layout=NZ pe_mask=0001 | 1 3 5 | 2 0 7
        U#1: E5M2 pe_mask=0001 | 2 1.5 2.5 | 0.5 3.5 -3
        M#1: E5M2 pe_mask=0001 | -1.75 2.5 1.5 | -7 -1 1.25
    run: *run1
  - name: the second source in part of a fractal, in S8
    given:
      a0: 0x41b
      memory: {0x41a: a5ea1ba5a5de0b0c c8a5}
      tiles:
        T#1: U32 pe_mask=0001 | 6 7 5 | 1 0 4
        U#1: S8 layout=NZ pe_mask=0001 | 12 -56 -117 | 27 106 -34
        M#1: S8 pe_mask=0001 | -13 55 -12 | -28 21 33
    run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the third source in part of a fractal, in U16
    given:
      a0: 0x40e
      memory: {0x40c: a5a505002c003600 1000a5a52f00a5a5 1900a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 4 2 | 14 10 6
        U#1: U16 pe_mask=0001 | 32773 54 32812 | 25 47 16
        M#1: U16 layout=NZ pe_mask=0001 | 65530 65481 65491 | 65510 65488 65519
    run: *run2
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: values-type
  cases:
  - name: S64 for FP64
    given:
      a0: 0x4c8
      memory: {0x4c8: a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8
        U#1: FP64 pe_mask=0001 | snan
        M#1: S64 pe_mask=0001 | 0
    run: &run3 BSTART.MGATHER.CAS FP64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: U64 for FP64
    given:
      a0: 0x488
      memory: {0x490: a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 16
        U#1: FP64 pe_mask=0001 | snan
        M#1: U64 pe_mask=0001 | 0
    run: *run3
  - name: TF32 for FP32
    given: {a0: 0x41c, memory: {0x41c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: TF32 pe_mask=0001 | 0, M#1: FP32 pe_mask=0001 | 0x807ffffe}}
    run: &run4 BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: HF32 for FP32
    given: {a0: 0x42c, memory: {0x428: a5a5a5a50100807f a5a5a5a5}, tiles: {U#1: FP32 pe_mask=0001 | snan, M#1: HF32 pe_mask=0001 | 0}}
    run: *run4
  - name: S32 for FP32
    given: {memory: {0x438: a5a5a5a50100807f a5a5a5a5}, tiles: {U#1: FP32 pe_mask=0001 | snan, M#1: S32 pe_mask=0001 | 0}}
    run: *run4
  - name: U32 for FP32
    given: {memory: {0x438: a5a5a5a50100807f a5a5a5a5}, tiles: {U#1: FP32 pe_mask=0001 | snan, M#1: U32 pe_mask=0001 | 0}}
    run: *run4
  - name: FP32 for TF32
    given: {memory: {0x440: a5a5a5a50020807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: TF32 pe_mask=0001 | snan, M#1: FP32 pe_mask=0001 | 0}}
    run: &run5 BSTART.MGATHER.CAS TF32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: HF32 for TF32
    given: {a0: 0x404, memory: {0x408: a5a5a5a50020807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: HF32 pe_mask=0001 | 0, M#1: TF32 pe_mask=0001 | 0x807fc000}}
    run: *run5
  - name: S32 for TF32
    given: {a0: 0x40c, memory: {0x410: a5a5a5a50020807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: S32 pe_mask=0001 | 0, M#1: TF32 pe_mask=0001 | 0x807fc000}}
    run: *run5
  - name: U32 for TF32
    given: {a0: 0x424, memory: {0x424: a5a5a5a50020807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: U32 pe_mask=0001 | 0, M#1: TF32 pe_mask=0001 | 0x807fc000}}
    run: *run5
  - name: FP32 for HF32
    given: {memory: {0x438: a5a5a5a50010807f a5a5a5a5}, tiles: {U#1: FP32 pe_mask=0001 | 0, M#1: HF32 pe_mask=0001 | 0x807fe000}}
    run: &run6 BSTART.MGATHER.CAS HF32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: TF32 for HF32
    given: {memory: {0x440: a5a5a5a50010807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: HF32 pe_mask=0001 | snan, M#1: TF32 pe_mask=0001 | 0}}
    run: *run6
  - name: S32 for HF32
    given: {a0: 0x46c, memory: {0x470: a5a5a5a50010807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: HF32 pe_mask=0001 | snan, M#1: S32 pe_mask=0001 | 0}}
    run: *run6
  - name: U32 for HF32
    given: {a0: 0x464, memory: {0x468: a5a5a5a50010807f a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: HF32 pe_mask=0001 | snan, M#1: U32 pe_mask=0001 | 0}}
    run: *run6
  - name: BF16 for FP16
    given: {a0: 0x416, memory: {0x418: a5a5017ca5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: BF16 pe_mask=0001 | 0, M#1: FP16 pe_mask=0001 | 0x83fe}}
    run: &run7 BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: S16 for FP16
    given: {a0: 0x436, memory: {0x434: a5a5017ca5a5}, tiles: {U#1: FP16 pe_mask=0001 | snan, M#1: S16 pe_mask=0001 | 0}}
    run: *run7
  - name: U16 for FP16
    given: {a0: 0x43a, memory: {0x43c: a5a5017ca5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: FP16 pe_mask=0001 | snan, M#1: U16 pe_mask=0001 | 0}}
    run: *run7
  - name: FP16 for BF16
    given: {a0: 0x406, memory: {0x404: a5a5817fa5a5}, tiles: {U#1: BF16 pe_mask=0001 | snan, M#1: FP16 pe_mask=0001 | 0}}
    run: &run8 BSTART.MGATHER.CAS BF16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: S16 for BF16
    given: {a0: 0x416, memory: {0x418: a5a5817fa5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: S16 pe_mask=0001 | 0, M#1: BF16 pe_mask=0001 | 0x807e}}
    run: *run8
  - name: U16 for BF16
    given: {a0: 0x41e, memory: {0x41c: a5a5817fa5a5}, tiles: {U#1: U16 pe_mask=0001 | 0, M#1: BF16 pe_mask=0001 | 0x807e}}
    run: *run8
  - name: E4M3 for HiF8
    given: {a0: 0x419, memory: {0x41a: a5a2a5}, tiles: {T#1: U32 pe_mask=0001 | 2, M#1: HiF8 pe_mask=0001 | 0x5d}}
  - name: E5M2 for HiF8
    given: {a0: 0x419, memory: {0x41a: a501a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: HiF8 pe_mask=0001 | 2e-7}}
  - name: E3M2 for HiF8
    given: {a0: 0x419, memory: {0x41a: a542a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E3M2 pe_mask=0001 | 0, M#1: HiF8 pe_mask=0001 | 0xbd}}
  - name: E2M3 for HiF8
    given: {a0: 0x41f, memory: {0x41f: a5d1a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: HiF8 pe_mask=0001 | 0xd1, M#1: E2M3 pe_mask=0001 | 0}}
  - name: E8M0 for HiF8
    given: {a0: 0x411, memory: {0x412: a5f0a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E8M0 pe_mask=0001 | 6e-39, M#1: HiF8 pe_mask=0001 | 1.875}}
  - name: S8 for HiF8
    given: {a0: 0x411, memory: {0x412: a54aa5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: S8 pe_mask=0001 | 0, M#1: HiF8 pe_mask=0001 | 0xb5}}
  - name: U8 for HiF8
    given: {a0: 0x407, memory: {0x408: a511a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: U8 pe_mask=0001 | 0, M#1: HiF8 pe_mask=0001 | -32768}}
  - name: HiF8 for E4M3
    given: {a0: 0x40f, memory: {0x410: a51aa5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E4M3 pe_mask=0001 | 0x1a, M#1: HiF8 pe_mask=0001 | 0}}
    run: &run9 BSTART.MGATHER.CAS E4M3; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E5M2 for E4M3
    given: {a0: 0x403, memory: {0x403: a545a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E5M2 pe_mask=0001 | 0, M#1: E4M3 pe_mask=0001 | -1.25}}
    run: *run9
  - name: E3M2 for E4M3
    given: {a0: 0x41f, memory: {0x420: a553a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E4M3 pe_mask=0001 | 11, M#1: E3M2 pe_mask=0001 | 0}}
    run: *run9
  - name: E2M3 for E4M3
    given: {a0: 0x401, memory: {0x400: a557a5}, tiles: {U#1: E2M3 pe_mask=0001 | 0, M#1: E4M3 pe_mask=0001 | -0.25}}
    run: *run9
  - name: E8M0 for E4M3
    given: {a0: 0x40d, memory: {0x40c: a56da5}, tiles: {U#1: E4M3 pe_mask=0001 | 104, M#1: E8M0 pe_mask=0001 | 6e-39}}
    run: *run9
  - name: S8 for E4M3
    given: {a0: 0x40f, memory: {0x410: a5c3a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E4M3 pe_mask=0001 | -2.75, M#1: S8 pe_mask=0001 | 0}}
    run: *run9
  - name: U8 for E4M3
    given: {a0: 0x40b, memory: {0x40b: a57ba5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E4M3 pe_mask=0001 | 352, M#1: U8 pe_mask=0001 | 0}}
    run: *run9
  - name: HiF8 for E5M2
    given: {a0: 0x403, memory: {0x403: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: HiF8 pe_mask=0001 | 0, M#1: E5M2 pe_mask=0001 | -3e-5}}
    run: &run10 BSTART.MGATHER.CAS E5M2; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {a0: 0x40d, memory: {0x40d: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E5M2 pe_mask=0001 | snan, M#1: E4M3 pe_mask=0001 | 0}}
    run: *run10
  - name: E3M2 for E5M2
    given: {a0: 0x415, memory: {0x415: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E3M2 pe_mask=0001 | 0, M#1: E5M2 pe_mask=0001 | -3e-5}}
    run: *run10
  - name: E2M3 for E5M2
    given: {a0: 0x413, memory: {0x414: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E5M2 pe_mask=0001 | snan, M#1: E2M3 pe_mask=0001 | 0}}
    run: *run10
  - name: E8M0 for E5M2
    given: {a0: 0x413, memory: {0x414: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E8M0 pe_mask=0001 | 6e-39, M#1: E5M2 pe_mask=0001 | -3e-5}}
    run: *run10
  - name: S8 for E5M2
    given: {a0: 0x41b, memory: {0x41c: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: S8 pe_mask=0001 | 0, M#1: E5M2 pe_mask=0001 | -3e-5}}
    run: *run10
  - name: U8 for E5M2
    given: {a0: 0x409, memory: {0x409: a57da5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: U8 pe_mask=0001 | 0, M#1: E5M2 pe_mask=0001 | -3e-5}}
    run: *run10
  - name: HiF8 for E3M2
    given: {a0: 0x407, memory: {0x408: a52aa5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E3M2 pe_mask=0001 | -0.75, M#1: HiF8 pe_mask=0001 | 0}}
    run: &run11 BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E4M3 for E3M2
    given: {a0: 0x413, memory: {0x414: a50fa5}, tiles: {T#1: U32 pe_mask=0001 | 2, M#1: E3M2 pe_mask=0001 | -2}}
    run: *run11
  - name: E5M2 for E3M2
    given: {a0: 0x41b, memory: {0x41a: a524a5}, tiles: {U#1: E3M2 pe_mask=0001 | -0.25}}
    run: *run11
  - name: E2M3 for E3M2
    given: {a0: 0x405, memory: {0x405: a535a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E2M3 pe_mask=0001 | 0, M#1: E3M2 pe_mask=0001 | 0.75}}
    run: *run11
  - name: E8M0 for E3M2
    given: {a0: 0x413, memory: {0x412: a537a5}, tiles: {U#1: E3M2 pe_mask=0001 | -7, M#1: E8M0 pe_mask=0001 | 6e-39}}
    run: *run11
  - name: S8 for E3M2
    given: {a0: 0x417, memory: {0x418: a51ca5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E3M2 pe_mask=0001 | 16, M#1: S8 pe_mask=0001 | 0}}
    run: *run11
  - name: U8 for E3M2
    given: {a0: 0x401, memory: {0x400: a509a5}, tiles: {U#1: E3M2 pe_mask=0001 | 0.625, M#1: U8 pe_mask=0001 | 0}}
    run: *run11
  - name: HiF8 for E2M3
    given: {a0: 0x403, memory: {0x402: a514a5}, tiles: {U#1: HiF8 pe_mask=0001 | 0, M#1: E2M3 pe_mask=0001 | -1.375}}
    run: &run12 BSTART.MGATHER.CAS E2M3; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E4M3 for E2M3
    given: {a0: 0x417, memory: {0x417: a532a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E2M3 pe_mask=0001 | -2.5, M#1: E4M3 pe_mask=0001 | 0}}
    run: *run12
  - name: E5M2 for E2M3
    given: {a0: 0x41b, memory: {0x41b: a513a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E5M2 pe_mask=0001 | 0, M#1: E2M3 pe_mask=0001 | -1.5}}
    run: *run12
  - name: E3M2 for E2M3
    given: {a0: 0x419, memory: {0x41a: a53aa5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E2M3 pe_mask=0001 | -5, M#1: E3M2 pe_mask=0001 | 0}}
    run: *run12
  - name: E8M0 for E2M3
    given: {a0: 0x41d, memory: {0x41e: a517a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E8M0 pe_mask=0001 | 6e-39, M#1: E2M3 pe_mask=0001 | -1}}
    run: *run12
  - name: S8 for E2M3
    given: {a0: 0x40b, memory: {0x40a: a519a5}, tiles: {U#1: S8 pe_mask=0001 | 0, M#1: E2M3 pe_mask=0001 | -0.75}}
    run: *run12
  - name: U8 for E2M3
    given: {a0: 0x40b, memory: {0x40b: a511a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: U8 pe_mask=0001 | 0, M#1: E2M3 pe_mask=0001 | -1.75}}
    run: *run12
  - name: HiF8 for E8M0
    given: {a0: 0x41f, memory: {0x41e: a525a5}, tiles: {U#1: E8M0 pe_mask=0001 | 8e-28, M#1: HiF8 pe_mask=0001 | 0}}
    run: &run13 BSTART.MGATHER.CAS E8M0; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E4M3 for E8M0
    given: {a0: 0x419, memory: {0x418: a55ea5}, tiles: {M#1: E8M0 pe_mask=0001 | 2e10}}
    run: *run13
  - name: E5M2 for E8M0
    given: {a0: 0x409, memory: {0x408: a55ca5}, tiles: {U#1: E8M0 pe_mask=0001 | 3e-11}}
    run: *run13
  - name: E3M2 for E8M0
    given: {a0: 0x40f, memory: {0x410: a510a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E3M2 pe_mask=0001 | 0, M#1: E8M0 pe_mask=0001 | 5e33}}
    run: *run13
  - name: E2M3 for E8M0
    given: {a0: 0x413, memory: {0x414: a56da5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E8M0 pe_mask=0001 | 4e-6, M#1: E2M3 pe_mask=0001 | 0}}
    run: *run13
  - name: S8 for E8M0
    given: {a0: 0x417, memory: {0x416: a5d0a5}, tiles: {U#1: E8M0 pe_mask=0001 | 2e24, M#1: S8 pe_mask=0001 | 0}}
    run: *run13
  - name: U8 for E8M0
    given: {a0: 0x41d, memory: {0x41d: a5bba5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E8M0 pe_mask=0001 | 1e18, M#1: U8 pe_mask=0001 | 0}}
    run: *run13
  - name: FP64 for S64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 05fc62d118780442 a5a5a5a5a5a5a5a5}
      tiles:
        U#1: FP64 pe_mask=0001 | 0
        M#1: S64 pe_mask=0001 | 0xbdfb87e72e9d03fa
    run: &run14 BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 0x4f8, memory: {0x4f0: a5a5a5a5a5a5a5a5 ee3417b6766aa7d5 a5a5a5a5a5a5a5a5}, tiles: {U#1: S64 pe_mask=0001 | 0xd5a76a76b61734ee, M#1: U64 pe_mask=0001 | 0}}
    run: *run14
  - name: FP32 for S32
    given: {a0: 0x42c, memory: {0x430: a5a5a5a5a80bf691 a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: FP32 pe_mask=0001 | 0, M#1: S32 pe_mask=0001 | 0x6e09f457}}
    run: &run15 BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: TF32 for S32
    given: {a0: 0x40c, memory: {0x410: a5a5a5a5fd14cd9d a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: S32 pe_mask=0001 | 0x9dcd14fd, M#1: TF32 pe_mask=0001 | 0}}
    run: *run15
  - name: HF32 for S32
    given: {a0: 0x45c, memory: {0x458: a5a5a5a53df220a8 a5a5a5a5}, tiles: {U#1: HF32 pe_mask=0001 | 0, M#1: S32 pe_mask=0001 | 0x57df0dc2}}
    run: *run15
  - name: U32 for S32
    given: {a0: 0x434, memory: {0x438: a5a5a5a55e5a9db5 a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: S32 pe_mask=0001 | 0xb59d5a5e, M#1: U32 pe_mask=0001 | 0}}
    run: *run15
  - name: FP16 for S16
    given: {a0: 0x406, memory: {0x406: a5a518eea5a5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: FP16 pe_mask=0001 | 0, M#1: S16 pe_mask=0001 | 4583}}
    run: &run16 BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: BF16 for S16
    given: {a0: 0x42e, memory: {0x430: a5a542a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: S16 pe_mask=0001 | -23230, M#1: BF16 pe_mask=0001 | 0}}
    run: *run16
  - name: U16 for S16
    given: {a0: 0x43a, memory: {0x43c: a5a5a171a5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: S16 pe_mask=0001 | 29089, M#1: U16 pe_mask=0001 | 0}}
    run: *run16
  - name: HiF8 for S8
    given: {a0: 0x40f, memory: {0x40e: a585a5}, tiles: {U#1: S8 pe_mask=0001 | -123, M#1: HiF8 pe_mask=0001 | 0}}
    run: &run17 BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E4M3 for S8
    given: {a0: 0x407, memory: {0x407: a513a5}, tiles: {T#1: U32 pe_mask=0001 | 1, M#1: S8 pe_mask=0001 | -20}}
    run: *run17
  - name: E5M2 for S8
    given: {a0: 0x403, memory: {0x404: a5ada5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: S8 pe_mask=0001 | -83}}
    run: *run17
  - name: E3M2 for S8
    given: {a0: 0x40d, memory: {0x40d: a5cda5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E3M2 pe_mask=0001 | 0, M#1: S8 pe_mask=0001 | 50}}
    run: *run17
  - name: E2M3 for S8
    given: {a0: 0x409, memory: {0x409: a599a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: S8 pe_mask=0001 | -103, M#1: E2M3 pe_mask=0001 | 0}}
    run: *run17
  - name: E8M0 for S8
    given: {a0: 0x41b, memory: {0x41c: a53ba5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: E8M0 pe_mask=0001 | 6e-39, M#1: S8 pe_mask=0001 | -60}}
    run: *run17
  - name: U8 for S8
    given: {a0: 0x40d, memory: {0x40c: a5b1a5}, tiles: {U#1: S8 pe_mask=0001 | -79, M#1: U8 pe_mask=0001 | 0}}
    run: *run17
  - name: FP64 for U64
    given:
      a0: 0x418
      memory: {0x418: a5a5a5a5a5a5a5a5 4cb3a91dfa4b757d a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8
        U#1: FP64 pe_mask=0001 | 0
        M#1: U64 pe_mask=0001 | 0x828ab405e2564cb3
    run: &run18 BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: S64 for U64
    given:
      a0: 0x498
      memory: {0x498: a5a5a5a5a5a5a5a5 a179b15e53173e16 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8
        U#1: S64 pe_mask=0001 | 0
        M#1: U64 pe_mask=0001 | 0xe9c1e8aca14e865e
    run: *run18
  - name: FP32 for U32
    given: {a0: 0x434, memory: {0x434: a5a5a5a527119945 a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: FP32 pe_mask=0001 | 0, M#1: U32 pe_mask=0001 | 0xba66eed8}}
    run: &run19 BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: TF32 for U32
    given: {a0: 0x46c, memory: {0x470: a5a5a5a565d861d6 a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: U32 pe_mask=0001 | 0xd661d865, M#1: TF32 pe_mask=0001 | 0}}
    run: *run19
  - name: HF32 for U32
    given: {memory: {0x440: a5a5a5a569ed061d a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 8, U#1: HF32 pe_mask=0001 | 0, M#1: U32 pe_mask=0001 | 0xe2f91296}}
    run: *run19
  - name: S32 for U32
    given: {a0: 0x434, memory: {0x430: a5a5a5a5f295e201 a5a5a5a5}, tiles: {U#1: S32 pe_mask=0001 | 0, M#1: U32 pe_mask=0001 | 0xfe1d6a0d}}
    run: *run19
  - name: FP16 for U16
    given: {a0: 0x43a, memory: {0x438: a5a5b5f7a5a5}, tiles: {U#1: FP16 pe_mask=0001 | 0, M#1: U16 pe_mask=0001 | 2122}}
    run: &run20 BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: BF16 for U16
    given: {a0: 0x43a, memory: {0x438: a5a5b280a5a5}, tiles: {U#1: U16 pe_mask=0001 | 32946, M#1: BF16 pe_mask=0001 | 0}}
    run: *run20
  - name: S16 for U16
    given: {a0: 0x40a, memory: {0x40c: a5a5f262a5a5}, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: S16 pe_mask=0001 | 0, M#1: U16 pe_mask=0001 | 40205}}
    run: *run20
  - name: HiF8 for U8
    given: {a0: 0x415, memory: {0x415: a541a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: U8 pe_mask=0001 | 65, M#1: HiF8 pe_mask=0001 | 0}}
    run: &run21 BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: E4M3 for U8
    given: {a0: 0x403, memory: {0x404: a522a5}, tiles: {T#1: U32 pe_mask=0001 | 2, M#1: U8 pe_mask=0001 | 221}}
    run: *run21
  - name: E5M2 for U8
    given: {a0: 0x403, memory: {0x404: a50aa5}, tiles: {T#1: U32 pe_mask=0001 | 2, U#1: U8 pe_mask=0001 | 10}}
    run: *run21
  - name: E3M2 for U8
    given: {a0: 0x403, memory: {0x402: a5bca5}, tiles: {U#1: E3M2 pe_mask=0001 | 0, M#1: U8 pe_mask=0001 | 67}}
    run: *run21
  - name: E2M3 for U8
    given: {a0: 0x41d, memory: {0x41d: a57ba5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: U8 pe_mask=0001 | 123, M#1: E2M3 pe_mask=0001 | 0}}
    run: *run21
  - name: E8M0 for U8
    given: {a0: 0x40d, memory: {0x40d: a5f3a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: E8M0 pe_mask=0001 | 6e-39, M#1: U8 pe_mask=0001 | 12}}
    run: *run21
  - name: S8 for U8
    given: {a0: 0x405, memory: {0x405: a527a5}, tiles: {T#1: U32 pe_mask=0001 | 1, U#1: S8 pe_mask=0001 | 0, M#1: U8 pe_mask=0001 | 216}}
    run: *run21
