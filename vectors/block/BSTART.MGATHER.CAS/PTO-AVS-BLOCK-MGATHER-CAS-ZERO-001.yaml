id: PTO-AVS-BLOCK-MGATHER-CAS-ZERO-001
summary: MGATHER_CAS for no PE does nothing
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given:
  a0: 0x42e
  memory: {0x42e: d6df9f48d67df1e0 a00ad1955639}
  tiles:
    T#1:
      dtype: U32
      rows: |
        6 0
        4 10
    U#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        57585 57303
        32214 5585
    M#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        39732 45439
        47137 20634
run: |
  BSTART.MGATHER.CAS U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=0000
  B.IOT M#1, mask=0000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, N#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
        U#1: none
        M#1: none
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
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
      memory: {0x432: 21b8349b}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            57585 57302
            32214 38353
