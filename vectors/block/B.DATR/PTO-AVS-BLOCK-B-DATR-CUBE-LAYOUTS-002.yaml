id: PTO-AVS-BLOCK-B-DATR-CUBE-LAYOUTS-002
summary: The six codes that convert to and from the CUBE layouts
instruction: B.DATR
origin: avs fill, with the model's results
given: {a0: 0x400}
run: |
  BSTART.TSTORE U16
  B.DATR M162ND, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>
  BSTOP
cases:
- rule: A load converts to the layout that its code names
  cases:
  - name: ND2M32
    given: {a1: 10, memory: {0x400: c8206da5bcdfd811 551c0f19ec2db6f9}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            8392 42349 57276
            6415 11756 63926
- rule: A store converts from the layout that its code names
  cases:
  - name: M322ND
    given:
      a1: 8
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            8392 42349 57276
            6415 11756 63926
    run: |
      BSTART.TSTORE U16
      B.DATR M322ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x400: c8206da5bcdf0000 0f19ec2db6f9}}
- rule: A code is for one layout and one direction
  expect: {fault: TileLegality}
  cases:
  - name: M162ND of M32
    breaks: store-converts-from-source
    given:
      a1: 8
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            8392 42349 57276
            6415 11756 63926
  - name: M322ND on a load
    breaks: load-converts-to-cube
    given: {a1: 10, memory: {0x400: c8206da5bcdfd811 551c0f19ec2db6f9}}
    run: |
      BSTART.TLOAD U16
      B.DATR M322ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
- rule: A load converts to the layout that its code names
  cases:
  - name: ND2M16
    given: {a1: 10, memory: {0x400: d61eef3692cc247c 42775526a7b61351}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          capacity: 256
          layout: CUBE_M16
          rows: |
            7894 14063 52370
            9813 46759 20755
- rule: A store converts from the layout that its code names
  cases:
  - name: M162ND
    given:
      a1: 8
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          capacity: 256
          layout: CUBE_M16
          rows: |
            7894 14063 52370
            9813 46759 20755
    expect: {memory: {0x400: d61eef3692cc0000 5526a7b61351}}
- rule: A code is for one layout and one direction
  expect: {fault: TileLegality}
  cases:
  - name: M322ND of M16
    breaks: store-converts-from-source
    given:
      a1: 8
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          capacity: 256
          layout: CUBE_M16
          rows: |
            7894 14063 52370
            9813 46759 20755
    run: |
      BSTART.TSTORE U16
      B.DATR M322ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: M162ND on a load
    breaks: load-converts-to-cube
    given: {a1: 10, memory: {0x400: d61eef3692cc247c 42775526a7b61351}}
    run: |
      BSTART.TLOAD U16
      B.DATR M162ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
- rule: A load converts to the layout that its code names
  cases:
  - name: ND2N8
    given: {a1: 10, memory: {0x400: bb0037aaafcb6111 ed5b31d70479e164}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          capacity: 256
          layout: CUBE_N8
          rows: |
            187 43575 52143
            55089 30980 25825
- rule: A store converts from the layout that its code names
  cases:
  - name: N82ND
    given:
      a1: 8
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          capacity: 256
          layout: CUBE_N8
          rows: |
            187 43575 52143
            55089 30980 25825
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x400: bb0037aaafcb0000 31d70479e164}}
- rule: A code is for one layout and one direction
  expect: {fault: TileLegality}
  cases:
  - name: M162ND of N8
    breaks: store-converts-from-source
    given:
      a1: 8
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          capacity: 256
          layout: CUBE_N8
          rows: |
            187 43575 52143
            55089 30980 25825
  - name: N82ND on a load
    breaks: load-converts-to-cube
    given: {a1: 10, memory: {0x400: bb0037aaafcb6111 ed5b31d70479e164}}
    run: |
      BSTART.TLOAD U16
      B.DATR N82ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
