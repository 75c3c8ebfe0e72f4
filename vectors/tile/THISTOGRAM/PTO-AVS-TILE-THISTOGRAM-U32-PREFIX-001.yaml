id: PTO-AVS-TILE-THISTOGRAM-U32-PREFIX-001
summary: "THISTOGRAM: one prefix for all of U32"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        0x5a3c9609 0x5a3c9603 0x5a3cdf09 0x5a3d9609 0x8f3c9609 0x5a3c9609
        0x5a3c9609 0x8f3c9609 0x5a3d9609 0x5a3cdf09 0x5a3c9603 0x5a3c9603
run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
cases:
- rule: For U32, the filter's rows give the higher bytes, highest first, for every row
  cases:
  - name: byte 0
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            90
            60
            150
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 256]
          rows: |
            0 0 0 1*6 3*247
            0 0 0 2*6 3*247
  - name: byte 1
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xa5c36909 0xa5c36994 0xa5c3c809 0xa5556909 0x8dc36909 0xa5c36909
            0xa5c36909 0x8dc36909 0xa5556909 0xa5c3c809 0xa5c36994 0xa5c36994
        U#1:
          dtype: U8
          rows: |
            165
            195
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [2, 256], valid: [2, 256], repeat: true, rows: [0*105 3*95 4*56]}
  - name: byte 2
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x5a3c9609 0x5a3c96e5 0x5a3cf509 0x5ac89609 0x373c9609 0x5a3c9609
            0x5a3c9609 0x373c9609 0x5ac89609 0x5a3cf509 0x5a3c96e5 0x5a3c96e5
        U#1: {dtype: U8, rows: [90]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [2, 256], valid: [2, 256], repeat: true, rows: [0*60 4*140 5*56]}
- rule: The filter has a defined row for each higher byte
  breaks: filter-has-rows
  cases:
  - name: byte 0 with a filter row too few
    given:
      tiles:
        U#1:
          dtype: U8
          pad: 1
          rows: |
            90
            60
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  tags: [undefined-elements]
  breaks: filter-defined
  cases:
  - name: byte 0 with an undefined filter row
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            90
            60
            _
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  breaks: filter-has-rows
  cases:
  - name: byte 1 with a filter row too few
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xa5c36909 0xa5c36994 0xa5c3c809 0xa5556909 0x8dc36909 0xa5c36909
            0xa5c36909 0x8dc36909 0xa5556909 0xa5c3c809 0xa5c36994 0xa5c36994
        U#1: {dtype: U8, rows: [165], pad: 1}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  tags: [undefined-elements]
  breaks: filter-defined
  cases:
  - name: byte 1 with an undefined filter row
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xa5c36909 0xa5c36994 0xa5c3c809 0xa5556909 0x8dc36909 0xa5c36909
            0xa5c36909 0x8dc36909 0xa5556909 0xa5c3c809 0xa5c36994 0xa5c36994
        U#1:
          dtype: U8
          rows: |
            165
            _
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  breaks: filter-has-rows
  cases:
  - name: byte 2 with a filter row too few
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x5a3c9609 0x5a3c96e5 0x5a3cf509 0x5ac89609 0x373c9609 0x5a3c9609
            0x5a3c9609 0x373c9609 0x5ac89609 0x5a3cf509 0x5a3c96e5 0x5a3c96e5
        U#1: {dtype: U8, valid: [0, 1], pad: 1}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  tags: [undefined-elements]
  breaks: filter-defined
  cases:
  - name: byte 2 with an undefined filter row
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x5a3c9609 0x5a3c96e5 0x5a3cf509 0x5ac89609 0x373c9609 0x5a3c9609
            0x5a3c9609 0x373c9609 0x5ac89609 0x5a3cf509 0x5a3c96e5 0x5a3c96e5
        U#1: {dtype: U8, rows: [_]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
