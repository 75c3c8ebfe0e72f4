id: PTO-AVS-TILE-THISTOGRAM-U32-PREFIX-001
summary: "THISTOGRAM: one prefix for all of U32"
instruction: THISTOGRAM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: For U32, the filter's rows give the higher bytes, highest first, for every row
  cases:
  - name: byte 0
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x0a490109 0x0a4901dc 0x0a499c09 0x0ae80109 0x9c490109 0x0a490109, 0x0a490109 0x9c490109 0x0ae80109 0x0a499c09 0x0a4901dc 0x0a4901dc]}
        U#1: {dtype: U8, shape: [128, 1], rows: [10, 73, 1]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [2, 256], rows: [0*9 2*211 3*36, 0*9 1*211 3*36]}
  - name: byte 1
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x28ec6309 0x28ec63fd 0x28ec0e09 0x28406309 0x4fec6309 0x28ec6309, 0x28ec6309 0x4fec6309 0x28406309 0x28ec0e09 0x28ec63fd 0x28ec63fd]}
        U#1: {dtype: U8, shape: [128, 1], rows: [40, 236]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [2, 256], valid: [2, 256], cycle: 0*14 1*85 4*157}
  - name: byte 2
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x1909aa09 0x1909aacd 0x1909c109 0x19cfaa09 0xd709aa09 0x1909aa09, 0x1909aa09 0xd709aa09 0x19cfaa09 0x1909c109 0x1909aacd 0x1909aacd]}
        U#1: {dtype: U8, shape: [128, 1], rows: [25]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [2, 256], valid: [2, 256], cycle: 0*9 4*198 5*49}
- rule: The filter has a defined row for each higher byte
  cases:
  - name: byte 0 with a filter row too few
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x0a490109 0x0a4901dc 0x0a499c09 0x0ae80109 0x9c490109 0x0a490109, 0x0a490109 0x9c490109 0x0ae80109 0x0a499c09 0x0a4901dc 0x0a4901dc]}
        U#1: {dtype: U8, shape: [128, 1], rows: [10, 73], pad: 1}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  tags: [undefined-elements]
  cases:
  - name: byte 0 with an undefined filter row
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x0a490109 0x0a4901dc 0x0a499c09 0x0ae80109 0x9c490109 0x0a490109, 0x0a490109 0x9c490109 0x0ae80109 0x0a499c09 0x0a4901dc 0x0a4901dc]}
        U#1: {dtype: U8, shape: [128, 1], rows: [10, 73, _]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  cases:
  - name: byte 1 with a filter row too few
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x28ec6309 0x28ec63fd 0x28ec0e09 0x28406309 0x4fec6309 0x28ec6309, 0x28ec6309 0x4fec6309 0x28406309 0x28ec0e09 0x28ec63fd 0x28ec63fd]}
        U#1: {dtype: U8, shape: [128, 1], rows: [40], pad: 1}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  tags: [undefined-elements]
  cases:
  - name: byte 1 with an undefined filter row
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x28ec6309 0x28ec63fd 0x28ec0e09 0x28406309 0x4fec6309 0x28ec6309, 0x28ec6309 0x4fec6309 0x28406309 0x28ec0e09 0x28ec63fd 0x28ec63fd]}
        U#1: {dtype: U8, shape: [128, 1], rows: [40, _]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  cases:
  - name: byte 2 with a filter row too few
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x1909aa09 0x1909aacd 0x1909c109 0x19cfaa09 0xd709aa09 0x1909aa09, 0x1909aa09 0xd709aa09 0x19cfaa09 0x1909c109 0x1909aacd 0x1909aacd]}
        U#1: {dtype: U8, shape: [128, 1], valid: [0, 1], pad: 1}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
- rule: The filter has a defined row for each higher byte
  tags: [undefined-elements]
  cases:
  - name: byte 2 with an undefined filter row
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x1909aa09 0x1909aacd 0x1909c109 0x19cfaa09 0xd709aa09 0x1909aa09, 0x1909aa09 0xd709aa09 0x19cfaa09 0x1909c109 0x1909aacd 0x1909aacd]}
        U#1: {dtype: U8, shape: [128, 1], rows: [_]}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileLegality}
