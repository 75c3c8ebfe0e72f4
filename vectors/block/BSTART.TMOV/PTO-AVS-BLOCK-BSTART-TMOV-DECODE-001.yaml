id: PTO-AVS-BLOCK-BSTART-TMOV-DECODE-001
summary: BSTART.TMOV is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.TMOV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27
  cases:
  - name: type code 1
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [snan 0xe704892d, 0xa2b6a1f7 0xe0da708e]}
    run: |
      BSTART.TMOV FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [8, 4], rows: [snan 0xe704892d, 0xa2b6a1f7 0xe0da708e]}
  - name: type code 2
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [snan 0x389b8000, 0xf79f6000 9.58e14]}
    run: |
      BSTART.TMOV TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: TF32, shape: [8, 4], rows: [snan 0x389b8000, 0xf79f6000 9.58e14]}
  - name: type code 4
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [snan -11.86, 15008 -931]}
    run: |
      BSTART.TMOV FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, shape: [16, 4], rows: [snan -11.86, 15008 -931]}
  - name: type code 17
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x47fba9f8 0xb3de2a2d, 0xd6cacb60 0x694acbdf]}
    run: |
      BSTART.TMOV S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [8, 4], rows: [0x47fba9f8 0xb3de2a2d, 0xd6cacb60 0x694acbdf]}
  - name: type code 26
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [51235 30684, 50893 36393]}
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [51235 30684, 50893 36393]}
- rule: A reserved type code is illegal
  expect: {fault: IllegalInstruction}
  cases:
  - name: reserved type code 15
    run: 0x78211181
  - name: reserved type code 21
    run: 0xa8211181
  - name: reserved type code 22
    run: 0xb0211181
  - name: reserved type code 23
    run: 0xb8211181
  - name: reserved type code 29
    run: 0xe8211181
  - name: reserved type code 30
    run: 0xf0211181
- rule: No TLSU selector is above 14
  cases:
  - name: selector bit 4 set
    run: 0xd1211181
    expect: {fault: IllegalInstruction}
