id: PTO-AVS-TILE-THISTOGRAM-BUNDLE-001
summary: "THISTOGRAM: the shape of its result"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        258 769
        1280 1280
        65024 0
    U#1: {dtype: U8, rows: [0]}
cases:
- rule: The result is U32, with 256 columns for each valid row, and undefined padding
  cases:
  - name: three rows
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 256]
          rows: |
            0 1 1 2*253
            0*5 2*251
            1*254 2 2
  - name: a larger destination
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [8, 256]
          rows: |
            0 1 1 2*253
            0*5 2*251
            1*254 2 2
- rule: The destination holds a row of counts for each row
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {fault: TileAllocation}
