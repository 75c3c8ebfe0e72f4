id: PTO-AVS-BLOCK-BSTART-MGATHER-CAS-DECODE-001
summary: BSTART.MGATHER.CAS is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: MGATHER_CAS, type code 1
    given:
      a0: 0x47c
      memory: {0x47c: 0100807fa7535e5c 334ea7ccbbf045c4 0c24896a2f8cb8da}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 0
            16 8
        U#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xc445f0bb inf
            0x6a89240c 0x4ca74e33
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x5e5ed1ad
            0x2a6232fe 0x746f565c
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x488: 0100807ffe32622a}
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0xc445f0bb snan
            0x6a89240c 0xcca74e33
  - name: MGATHER_CAS, type code 2
    given:
      a0: 0x424
      memory: {0x425: 20807f00a07eba00 20fa990000003b00 c0b3c0}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 4
            8 0
        U#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0x3b000000 0xba7e8000
            0x99fa2000 0xff802000
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x8c35e000
            0x35c68000 1.434e8
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x42d: 80c6350020807f}
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0x3b000000 0xba7ea000
            0x99fa2000 snan
  - name: MGATHER_CAS, type code 4
    given:
      a0: 0x44e
      memory: {0x44e: 017cac40000093d5 9f674fe96cc1}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 0
            10 6
        U#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            1951 inf
            -2718 89.1875
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -1591
            -2.143 -15600
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x456: 017c49c0}
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            1951 snan
            -2718 0xd593
  - name: MGATHER_CAS, type code 17
    given:
      a0: 0x424
      memory: {0x424: 407712294bf66150 91377f30148e3a61 5c1bad47cf3737aa 55b0c04e}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 0
            16 8
        U#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xaa3737cf 0x29127741
            0x47ad1b5c 0xb07f3791
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xe631d60f 0x81425c4d
            0x899e36d6 0x9586997c
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x434: d6369e890fd631e6}
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0xaa3737cf 0x29127740
            0x47ad1b5c 0x307f3791
  - name: MGATHER_CAS, type code 26
    given:
      a0: 0x46e
      memory: {0x470: 4e22a7b7061944e0 9714e231}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            8 4
        U#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8782 5270
            57412 14247
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            49659 14510
            56009 51574
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x470: fbc1a7b70619c9da}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            8782 5271
            57412 47015
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: MGATHER_CAS, reserved type code 15
    run: 0x78811181
  - name: MGATHER_CAS, reserved type code 21
    run: 0xa8811181
  - name: MGATHER_CAS, reserved type code 22
    run: 0xb0811181
  - name: MGATHER_CAS, reserved type code 23
    run: 0xb8811181
  - name: MGATHER_CAS, reserved type code 29
    run: 0xe8811181
  - name: MGATHER_CAS, reserved type code 30
    run: 0xf0811181
  - name: MGATHER_CAS, reserved type code 31
    run: 0xf8811181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1811181
    expect: {fault: IllegalInstruction}
