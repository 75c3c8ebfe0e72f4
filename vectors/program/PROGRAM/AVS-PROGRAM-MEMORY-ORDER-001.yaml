id: AVS-PROGRAM-MEMORY-ORDER-001
summary: Tile transfers among scalar accesses
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 0x480, a2: 0x500}
cases:
- rule: Scalar and tile accesses see each other in program order
  given: {a3: 16, a4: 0x16955c3c, memory: {0x400: 1a00000025000000 030000000c000000 2f0000002d000000 0700000016}}
  cases:
  - name: a scalar store, a copy, a scalar load
    run: |
      swi a4, [a0, 1]
      BSTART.TLOAD U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TSTORE U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
      lwi [a2, 1], ->a5
    expect:
      a5: 0x16955c3c
      memory: {0x404: 3c5c9516, 0x500: 1a0000003c5c9516 030000000c000000 2f0000002d000000 0700000016}
      tiles:
        T#1:
          dtype: U32
          rows: |
            26 0x16955c3c 3 12
            47 45 7 22
  - name: a tile store, then a tile load
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TSTORE U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
      BSTART.TLOAD U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a2, a3
      BSTOP
    expect:
      memory: {0x500: 1a00000025000000 030000000c000000 2f0000002d000000 0700000016}
      tiles:
        T#1:
          dtype: U32
          rows: |
            26 37 3 12
            47 45 7 22
        U#1:
          dtype: U32
          rows: |
            26 37 3 12
            47 45 7 22
- rule: A tile store breaks a reservation on its line
  cases:
  - name: a tile store between LR and SC
    given: {a3: 16, a4: 0x16955c3c, memory: {0x400: 1a00000025000000 030000000c000000 2f0000002d000000 0700000016}}
    run: |
      lr.w [a2], ->a5
      BSTART.TLOAD U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TSTORE U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
      sc.w a4, [a2], ->a6
    expect:
      a6: 1
      memory: {0x500: 1a00000025000000 030000000c000000 2f0000002d000000 0700000016}
      tiles:
        T#1:
          dtype: U32
          rows: |
            26 37 3 12
            47 45 7 22
- rule: A store undoes a load's conversion
  cases:
  - name: into a CUBE layout and back
    given: {a3: 4, memory: {0x400: 2430340721130831}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2N8, Max
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TSTORE U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR N82ND, Zero
      B.IOT T#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
    expect:
      memory: {0x500: 2430340721130831}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 255
          rows: |
            36 48 52 7
            33 19 8 49
