id: PTO-AVS-TILE-TFMA-CAPACITY-001
summary: "TFMA: room, operand shapes"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        5 46 19
        -12 13 49
    U#1:
      dtype: S16
      rows: |
        3 45 25
        -33 56 48
    M#1:
      dtype: S16
      rows: |
        14 -58 -54
        -13 12 -35
run: |
  BSTART.VEC TFMA, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], rows: [1]}
        N#2: {dtype: U8, shape: [16, 8], rows: [1]}
        N#3: {dtype: U8, shape: [16, 8], rows: [1]}
        N#4: {dtype: U8, shape: [16, 8], rows: [1]}
        N#5: {dtype: U8, shape: [16, 8], rows: [1]}
        N#6: {dtype: U8, shape: [16, 8], rows: [1]}
        N#7: {dtype: U8, shape: [16, 8], rows: [1]}
        N#8: {dtype: U8, shape: [16, 8], rows: [1]}
        N#9: {dtype: U8, shape: [16, 8], rows: [1]}
        N#10: {dtype: U8, shape: [16, 8], rows: [1]}
        N#11: {dtype: U8, shape: [16, 8], rows: [1]}
        N#12: {dtype: U8, shape: [16, 8], rows: [1]}
        N#13: {dtype: U8, shape: [16, 8], rows: [1]}
        N#14: {dtype: U8, shape: [16, 8], rows: [1]}
        N#15: {dtype: U8, shape: [16, 8], rows: [1]}
        N#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  cases:
  - name: just enough storage
    given: {tile_capacity: 2048}
    expect:
      tiles:
        N#1:
          dtype: S16
          rows: |
            29 2012 421
            383 740 2317
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-keeps-shape
  cases:
  - name: the first destination of twice the size, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 128]
          rows: |
            -0.5 3.5 1.75
            3 -0.75 1.25
        U#1:
          dtype: E5M2
          shape: [2, 128]
          rows: |
            -0.75 0.5 -3
            3.5 1.75 -2
        M#1:
          dtype: E5M2
          shape: [2, 128]
          rows: |
            -0.75 -2.5 -3.5
            -2 -3 0.5
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect: {fault: TileLegality}
