id: PTO-AVS-TILE-MGATHER-STATIC-001
summary: MGATHER takes the types, attributes and operands that it declares, and no others
instruction: MGATHER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        0 8
        4 10
run: |
  BSTART.MGATHER U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP64
    given:
      a0: 0x448
      memory: {0x450: 010000000000f07f b4c48743d0456928 4b782f23c062da73 262cbcfd41ed2a51 ed055dfc4aae04f2 0217e6a08b8591b7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 40
            24 8
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP64
          shape: [4, 4]
          pad: 0
          rows: |
            0x512aed41fdbc2c26 0xf204ae4afc5d05ed
            0x73da62c0232f784b snan
  - name: FP32
    given:
      a0: 0x424
      memory: {0x42c: 0100807f2a66761d be912e0a92c363f4 b579e191}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12
            20 16
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          pad: 0
          rows: |
            snan 0x1d76662a
            0xf463c392 0x0a2e91be
  - name: TF32
    given:
      a0: 0x4ec
      memory: {0x4ed: 20807f00a0fdda00 8018a30040803c00 00b14d00c0cbe000 20b9d1}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 8
            12 20
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0
          rows: |
            snan 0xa3188000
            0.01566 0xe0cbc000
  - name: HF32
    given:
      a0: 0x4dc
      memory: {0x4dd: 10807f005089b600 10c8a100e07b6300 801ac600802848}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 16
            4 0
    run: |
      BSTART.MGATHER HF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0
          rows: |
            0x637be000 -9888
            0xb6895000 snan
  - name: FP16
    given:
      a0: 0x40a
      memory: {0x40a: 017ca19ae511bbf8 d76176ae2644}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 6
            0 4
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pad: 0
          rows: |
            0xae76 -38752
            snan 0x11e5
  - name: BF16
    given:
      a0: 0x402
      memory: {0x402: 817f4cc4ed3849e6 04bf}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 6
            2 4
    run: |
      BSTART.MGATHER BF16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          shape: [16, 4]
          pad: 0
          rows: |
            snan 0xe649
            -816 0x38ed
  - name: HiF8
    given:
      a0: 0x431
      memory: {0x432: f732cac86866}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 3
            5 1
    run: |
      BSTART.MGATHER HiF8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF8
          shape: [32, 4]
          pad: 0
          rows: |
            -64 -96
            4096 -0.0007
  - name: E4M3
    given:
      a0: 0x419
      memory: {0x419: 0ddfec5e55}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 3
            0 2
    run: |
      BSTART.MGATHER E4M3
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 4]
          pad: 0
          rows: |
            -30 28
            0.025 -96
  - name: E5M2
    given:
      a0: 0x427
      memory: {0x428: 7d6ed747353c}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 1
            5 2
    run: |
      BSTART.MGATHER E5M2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 4]
          pad: 0
          rows: |
            -112 snan
            0.3125 6144
  - name: E3M2
    given:
      a0: 0x40b
      memory: {0x40b: 142801352f09}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4
            0 1
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E3M2
          shape: [32, 4]
          pad: 0
          rows: |
            -5 -1.75
            4 -0.5
  - name: E2M3
    given:
      a0: 0x40d
      memory: {0x40f: 390e050d12}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 4
            3 5
    run: |
      BSTART.MGATHER E2M3
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M3
          shape: [32, 4]
          pad: 0
          rows: |
            -4.5 0.625
            1.75 1.625
  - name: E8M0
    given:
      a0: 0x405
      memory: {0x405: 96376603b3ac54}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 2
            0 3
    run: |
      BSTART.MGATHER E8M0
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 4]
          pad: 6e-39
          rows: |
            4e13 3e-8
            8388608 5e-38
  - name: S64
    given:
      a0: 0x498
      memory: {0x4a0: 850976ae9e35d768 c1c03c61501cbe37 b2b8acffc4e1f42a e70ee9c4053dbf7f 5145a5214697fd43 d132d274b0894eaf}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 40
            24 32
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S64
          shape: [4, 4]
          pad: 0
          rows: |
            0x68d7359eae760985 0x43fd974621a54551
            0x2af4e1c4ffacb8b2 0x7fbf3d05c4e90ee7
  - name: S32
    given:
      a0: 0x464
      memory: {0x46c: a58c464dbf081a2b 22fae661defdbe43 85b13439}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 12
            8 16
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          pad: 0
          rows: |
            0x43befdde 0x2b1a08bf
            0x4d468ca5 0x61e6fa22
  - name: S16
    given:
      a0: 0x466
      memory: {0x466: 5b8af45bcaf355b3 b56e1ecd}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 0
            2 8
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          shape: [16, 4]
          pad: 0
          rows: |
            -19627 -30117
            23540 28341
  - name: S8
    given:
      a0: 0x413
      memory: {0x413: d4aba6004057ad}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 5
            4 1
    run: |
      BSTART.MGATHER S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          shape: [32, 4]
          pad: 0
          rows: |
            -44 87
            64 -85
  - name: U64
    given:
      a0: 0x558
      memory: {0x560: 79ab8e86691cbf9a c17a2ad3c7a85825 71b279c011e1695c 8ec618c7a6b80cdb dff5c79c5a7fece8 ead27f0364336e2e}
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 16
            8 32
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U64
          shape: [4, 4]
          pad: 0
          rows: |
            0xe8ec7f5a9cc7f5df 0x2558a8c7d32a7ac1
            0x9abf1c69868eab79 0xdb0cb8a6c718c68e
  - name: U32
    given:
      a0: 0x4ec
      memory: {0x4ec: c7cd10119a30ea94 1e0b5e4f8492340b 660527cb6b804022 a3dd6f42}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12
            0 20
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 4]
          pad: 0
          rows: |
            0x4f5e0b1e 0x0b349284
            0x1110cdc7 0x2240806b
  - name: U16
    given:
      a0: 0x412
      memory: {0x412: 2db3e41feeaa3737 514d7789}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 8
            6 0
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            43758 19793
            14135 45869
  - name: U8
    given:
      a0: 0x403
      memory: {0x403: 548c8366a7c7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 2
            0 1
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          pad: 0
          rows: |
            167 131
            84 140
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x44e, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            25434 44026
            46856 52203
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x44e
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a, 0x44e: 5a63ff4b08b77a64 faabebcb96b7}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            25434 44026
            46856 52203
- rule: It runs for any PEs that hold its sources
  given:
    a0: 0x436
    memory: {0x438: c6472a9c80fbaac9}
    tiles:
      T#1: {dtype: U32, rows: [6 2]}
  cases:
  - name: mask 1000
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [64384 18374], pad: 0}
  - name: mask 0100
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0100, rows: [64384 18374], pad: 0}
  - name: mask 0010
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0010, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0010, rows: [64384 18374], pad: 0}
  - name: mask 0001
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [64384 18374], pad: 0}
  - name: mask 1100
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1100, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1100, rows: [64384 18374], pad: 0}
  - name: mask 1110
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1110, rows: [64384 18374], pad: 0}
- rule: B.DATR sets no field that does not apply
  given: {a0: 0x44e, memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.MGATHER U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.MGATHER U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.MGATHER U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.MGATHER U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.MGATHER U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.MGATHER U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: It binds just its own operands
  given: {a0: 0x44e, memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}}
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: no destination
    breaks: destination-count
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0, ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a Shared source
    breaks: no-shared-binding
    given:
      tiles:
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            2991 24908 63328
            39894 53783 58417
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: one operand to a B.IOT
    breaks: bindings-packed
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: T#1 unallocated
    given:
      a0: 0x44e
      memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      a0: 0x44e
      memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 8
            4 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-indexable
  cases:
  - name: T#1 narrower than a fractal
    given:
      a0: 0x44e
      memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}
      tiles:
        T#1:
          dtype: U32
          layout: NZ
          rows: |
            0 8
            4 10
    expect: {fault: TileLegality}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x44e
      memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}
      tiles:
        N#1: {dtype: U8, rows: [1]}
        N#2: {dtype: U8, rows: [1]}
        N#3: {dtype: U8, rows: [1]}
        N#4: {dtype: U8, rows: [1]}
        N#5: {dtype: U8, rows: [1]}
        N#6: {dtype: U8, rows: [1]}
        N#7: {dtype: U8, rows: [1]}
        N#8: {dtype: U8, rows: [1]}
        N#9: {dtype: U8, rows: [1]}
        N#10: {dtype: U8, rows: [1]}
        N#11: {dtype: U8, rows: [1]}
        N#12: {dtype: U8, rows: [1]}
        N#13: {dtype: U8, rows: [1]}
        N#14: {dtype: U8, rows: [1]}
        N#15: {dtype: U8, rows: [1]}
        N#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: A destination takes its capacity once in each PE of its mask, beside the tiles that are there
  tags: [tile-capacity]
  given: {a0: 0x44e, memory: {0x44e: 5a63ff4b08b77a64 faabebcb96b7}}
  cases:
  - name: just enough tile capacity
    given: {tile_capacity: 1024}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            25434 44026
            46856 52203
  - name: a cell too little
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
