id: PTO-AVS-BLOCK-TMOV-EXTRACT-001
summary: EXTRACT reads quarters of a Shared register, written or not
instruction: BSTART.TMOV
origin: avs fill, with the model's results
given:
  tiles:
    S37:
      dtype: U32
      shape: [4, 8]
      pad: 5
      initialized: 1111
      published: true
      rows: |
        0x3f0d661f 0x9501f727
        0xe2dd2ef5 0x9148ed96
        0x1939b71d 0xac497be8
        0xb021caaf 0xda0754ea
run: |
  BSTART.TMOV.S2L.EXTRACT U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS S37, mask=1111
  B.IOT mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: EXTRACT copies the quarters of its mask, with their padding, and leaves the others undefined
  run: |
    BSTART.TMOV.S2L.EXTRACT U32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOS S37, mask=1111
    B.IOT mask=1111, <last>, ->N<128B>
    BSTOP
  cases:
  - name: mask 1000
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=1000
      B.IOT mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pe_mask: 1000
          valid: [4, 2]
          rows: |
            0x3f0d661f 0x9501f727 5*6
            _*8
            _*8
            _*8
  - name: mask 0001
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=0001
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pe_mask: 0001
          valid: [4, 2]
          pad: 5
          rows: |
            _*8
            _*8
            _*8
            0xb021caaf 0xda0754ea 5*6
  - name: mask 1110
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=1110
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pe_mask: 1110
          valid: [4, 2]
          rows: |
            0x3f0d661f 0x9501f727 5*6
            0xe2dd2ef5 0x9148ed96 5*6
            0x1939b71d 0xac497be8 5*6
            _*8
  - name: mask 1111
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pad: 5
          rows: |
            0x3f0d661f 0x9501f727
            0xe2dd2ef5 0x9148ed96
            0x1939b71d 0xac497be8
            0xb021caaf 0xda0754ea
  - name: an unpublished register
    given:
      tiles:
        S37:
          dtype: U32
          shape: [4, 8]
          pad: 5
          initialized: 1111
          published: false
          rows: |
            0x3f0d661f 0x9501f727
            0xe2dd2ef5 0x9148ed96
            0x1939b71d 0xac497be8
            0xb021caaf 0xda0754ea
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pad: 5
          rows: |
            0x3f0d661f 0x9501f727
            0xe2dd2ef5 0x9148ed96
            0x1939b71d 0xac497be8
            0xb021caaf 0xda0754ea
  - name: a smaller region
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          valid: [3, 1]
          pad: 5
          rows: |
            0x3f0d661f 0x9501f727
            0xe2dd2ef5 0x9148ed96
            0x1939b71d 0xac497be8
            0xb021caaf 0xda0754ea
  - name: ColumnMajor
    given:
      tiles:
        S37:
          dtype: U32
          layout: ColumnMajor
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x1b27b632 0x95d6bbb0 0x6704a2d8 0x4c1c0c53
            0x8e450f98 0x5968ceb4 0xfd140472 0xcfa00237
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DATR ND2DN, Zero
      B.DIM zero, 4, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=0010
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0010
          valid: [2, 4]
          rows: |
            _ _ 0x6704a2d8 _
            _ _ 0xfd140472 _
            _ _ 5 _
            _ _ 5 _
            _ _ 5 _
            _ _ 5 _
            _ _ 5 _
            _ _ 5 _
- rule: The dimensions are the register's by default
  tags: [default-dimensions]
  cases:
  - name: none
    run: BSTART.TMOV.S2L.EXTRACT U32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pad: 5
          rows: |
            0x3f0d661f 0x9501f727
            0xe2dd2ef5 0x9148ed96
            0x1939b71d 0xac497be8
            0xb021caaf 0xda0754ea
- rule: What no PE has written reads as any value, and the register stays as it is
  given:
    tiles:
      S37: none
  run: |
    BSTART.TMOV.S2L.EXTRACT U32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOS S37, mask=1111
    B.IOT mask=1111, <last>, ->N<128B>
    BSTOP
  cases:
  - name: an unallocated register
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pad: any
          rows: |
            any any
            any any
            any any
            any any
  - name: one quarter of it
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=0100
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          pe_mask: 0100
          valid: [4, 2]
          rows: |
            _*8
            any*8
            _*8
            _*8
  - name: two quarters unwritten
    given:
      tiles:
        S37:
          dtype: U32
          shape: [4, 8]
          pe_mask: 1100
          valid: [4, 2]
          initialized: 1100
          published: true
          rows: |
            0x3f0d661f 0x9501f727 5*6
            0xe2dd2ef5 0x9148ed96 5*6
            _*8
            _*8
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [4, 8]
          valid: [4, 2]
          pad: any
          rows: |
            0x3f0d661f 0x9501f727 5*6
            0xe2dd2ef5 0x9148ed96 5*6
            any*8
            any*8
- rule: The bundle describes the register, or a smaller valid region of it
  expect: {fault: TileLegality}
  cases:
  - name: a register with another type
    breaks: shared-source-type
    given:
      tiles:
        S37:
          dtype: S16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            7773 8540
            29367 -11373
            -1960 22633
            15099 1465
  - name: a register with another layout
    breaks: shared-source-layout
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          layout: ColumnMajor
          initialized: 1111
          published: false
          rows: |
            16617 16718
            46800 16058
            21137 51693
            15361 46072
  - name: a register with other physical columns
    breaks: shared-source-shape
    given:
      tiles:
        S37:
          dtype: U16
          shape: [8, 8]
          initialized: 1111
          published: false
          rows: |
            16981 40141
            54956 23280
            16329 23507
            26647 62658
  - name: a register with a valid row fewer
    breaks: shared-source-region
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            3824 18139
            32131 33627
            15989 14524
  - name: a register with a valid column fewer
    breaks: shared-source-region
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            12635
            16140
            53616
            14665
  - name: a register with another capacity
    breaks: shared-source-shape
    given:
      tiles:
        S37:
          dtype: U16
          shape: [8, 16]
          initialized: 1111
          published: false
          rows: |
            34534 27225
            29274 45434
            43424 11609
            64077 91
  - name: an unallocated register and a row too many
    breaks: shared-dimensions-fit
    given:
      tiles:
        S37: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
