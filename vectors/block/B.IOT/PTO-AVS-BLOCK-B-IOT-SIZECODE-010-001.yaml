id: PTO-AVS-BLOCK-B-IOT-SIZECODE-010-001
summary: The largest size, and the codes past it
instruction: B.IOT
origin: avs fill, with the model's results
cases:
- rule: 64 KB is legal
  cases:
  - name: code 10
    given: {a0: 16}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT mask=0001, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [256, 64]
          pe_mask: 0001
          rows: |
            16 16
            16 16
- rule: Codes 11 to 15 are reserved, and so is 0 where there is no source
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: code 0 with 0 sources
    run: BSTART.VEC TADD, U32; 0x00086f93
  - name: code 11 with 0 sources
    run: BSTART.VEC TADD, U32; 0x000def93
  - name: code 12 with 0 sources
    run: BSTART.VEC TADD, U32; 0x000e6f93
  - name: code 13 with 0 sources
    run: BSTART.VEC TADD, U32; 0x000eef93
  - name: code 14 with 0 sources
    run: BSTART.VEC TADD, U32; 0x000f6f93
  - name: code 15 with 0 sources
    run: BSTART.VEC TADD, U32; 0x000fef93
  - name: code 11 with 1 sources
    run: BSTART.VEC TADD, U32; 0x000ddf93
  - name: code 12 with 1 sources
    run: BSTART.VEC TADD, U32; 0x000e5f93
  - name: code 13 with 1 sources
    run: BSTART.VEC TADD, U32; 0x000edf93
  - name: code 14 with 1 sources
    run: BSTART.VEC TADD, U32; 0x000f5f93
  - name: code 15 with 1 sources
    run: BSTART.VEC TADD, U32; 0x000fdf93
  - name: code 11 with 2 sources
    run: BSTART.VEC TADD, U32; 0x400dcf93
  - name: code 12 with 2 sources
    run: BSTART.VEC TADD, U32; 0x400e4f93
  - name: code 13 with 2 sources
    run: BSTART.VEC TADD, U32; 0x400ecf93
  - name: code 14 with 2 sources
    run: BSTART.VEC TADD, U32; 0x400f4f93
  - name: code 15 with 2 sources
    run: BSTART.VEC TADD, U32; 0x400fcf93
