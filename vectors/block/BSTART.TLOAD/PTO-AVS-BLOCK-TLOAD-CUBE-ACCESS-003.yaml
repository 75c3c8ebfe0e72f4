id: PTO-AVS-BLOCK-TLOAD-CUBE-ACCESS-003
summary: A CUBE load that faults has no effect
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U16
  B.DATR ND2M16, Zero
  B.DIM zero, 1, ->LB0
  B.DIM zero, 3, ->LB1
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
cases:
- rule: Every element is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: the first element misaligned
    given: {a0: 0x402, a1: 6, memory: {0x402: 060756e90a7dc9de 5c60fb6e}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: the middle element misaligned
    given: {a0: 0x400, a1: 6, memory: {0x400: 8cea3454a02b863e b520a52320a93254 43ede317}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: the last element misaligned
    given: {a0: 0x400, a1: 5, memory: {0x400: 667fdac49b0b01ed}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: every element misaligned
    given: {a0: 0x401, a1: 8, memory: {0x401: 1278ce66743dfb5d 530ff427b04d}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
- rule: Every element is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first element past memory
    given: {a0: 0x1000, a1: -4, memory: {0xff8: 7dd700fbadcb8112}}
    expect: {fault: DataPage, address: 0x1000}
  - name: the middle element past memory
    given: {a0: 0x41e, a1: 0x8000000000000000, memory: {0x41e: 753304d7}}
    expect: {fault: DataPage, address: 0x800000000000041e}
  - name: the last element past memory
    given: {a0: 0xff4, a1: 8, memory: {0xff4: ccded47383a891b5 b9e87ca8}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: Misalignment outranks the end of memory
  breaks: access-aligned
  cases:
  - name: misaligned across the end
    given: {a0: 0xffe, a1: 12}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: Only the valid region is checked
  tags: [memory-bound]
  cases:
  - name: the last element ends memory
    given: {a0: 0xff2, a1: 8, memory: {0xff2: 1a7791b8eecd7f97 6a526b69630a}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            30490 47249 52718
            21098 26987 2659
