id: PTO-AVS-BLOCK-TMOV-PUBLISH-001
summary: Only PUBLISH publishes, and BROADCAST waits for it
instruction: BSTART.TMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [4, 16]
      rows: |
        12088 59318
        38301 50886
        24171 42924
        41158 6482
run: |
  BSTART.TMOV.L2S.INSERT U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS mask=1111, ->S37<128B>
  B.IOT T#1, mask=1111, <last>
  BSTOP
cases:
- rule: INSERT writes the quarters of its mask, and leaves publication as it was
  run: |
    BSTART.TMOV.L2S.INSERT U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS mask=0010, ->S37<128B>
    B.IOT T#1, mask=0010, <last>
    BSTOP
  cases:
  - name: INSERT for one PE
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 0010
          initialized: 0010
          published: false
          rows: |
            _ _
            _ _
            24171 42924
            _ _
  - name: INSERT with a quarter missing
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1100
          published: false
          rows: |
            16206 41554
            23325 46664
            _ _
            _ _
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1110
          published: false
          rows: |
            16206 41554
            23325 46664
            24171 42924
            _ _
  - name: INSERT of the last quarter
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1110
          published: false
          rows: |
            46020 50056
            23457 11893
            47439 50792
            _ _
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0001, ->S37<128B>
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            46020 50056
            23457 11893
            47439 50792
            41158 6482
  - name: INSERT when published
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            8536 4759
            41342 9049
            27383 15601
            17138 27242
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1100, ->S37<128B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            12088 59318
            38301 50886
            27383 15601
            17138 27242
- rule: PUBLISH needs every PE of the register's first mask to have written
  cases:
  - name: PUBLISH for two PEs
    run: |
      BSTART.TMOV.L2S.PUBLISH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1100, ->S37<128B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            12088 59318
            38301 50886
            _ _
            _ _
  - name: PUBLISH of the last quarter
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1110
          published: false
          rows: |
            52064 43180
            56055 26310
            35710 44098
            _ _
    run: |
      BSTART.TMOV.L2S.PUBLISH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0001, ->S37<128B>
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            52064 43180
            56055 26310
            35710 44098
            41158 6482
  - name: PUBLISH with a quarter missing
    breaks: published-fully-written
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1100
          published: false
          rows: |
            38414 18964
            42667 62550
            _ _
            _ _
    run: |
      BSTART.TMOV.L2S.PUBLISH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0010, ->S37<128B>
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: A later move keeps the register's descriptor and stays within its mask
  expect: {fault: TileLegality}
  cases:
  - name: a register with another type
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        S37:
          dtype: S16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            -25695 -29511
            -18941 -7975
            12029 10743
            -2437 17694
  - name: a register with another layout
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          layout: ColumnMajor
          initialized: 1111
          published: false
          rows: |
            58676 9625
            22856 23632
            16923 39818
            50259 40
  - name: a register with other physical columns
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        S37:
          dtype: U16
          shape: [8, 8]
          initialized: 1111
          published: false
          rows: |
            8004 42006
            11848 49084
            33952 56626
            30317 31891
  - name: a register with a valid row fewer
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            21466 28763
            16198 7645
            43241 38694
  - name: a register with a valid column fewer
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            23923
            29621
            35807
            55841
  - name: a register with another capacity
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        S37:
          dtype: U16
          shape: [8, 16]
          initialized: 1111
          published: false
          rows: |
            53298 46883
            60400 51679
            32307 50612
            52907 53734
  - name: a wider mask
    breaks: shared-write-within-mask
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1100
          published: false
          rows: |
            40636 23919
            4594 57064
            _ _
            _ _
- rule: BROADCAST is for all PEs, from a register that all have written and that is published
  given:
    tiles:
      T#1: none
  run: |
    BSTART.TMOV.S2L.BROADCAST U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=1111
    B.IOT mask=1111, <last>, ->N<128B>
    BSTOP
  cases:
  - name: BROADCAST of an unpublished register
    breaks: broadcast-source-published
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            65400 35830
            39962 4538
            18283 10502
            29711 32366
    expect: {fault: TileLegality}
  - name: BROADCAST of an unallocated one
    breaks: broadcast-source-published
    expect: {fault: TileLegality}
  - name: BROADCAST of one in three PEs
    breaks: broadcast-source-published
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1110
          initialized: 1110
          published: true
          rows: |
            62571 54506
            28637 25772
            14675 37500
            _ _
    expect: {fault: TileLegality}
  - name: BROADCAST to three PEs
    breaks: broadcast-all-pes
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            64888 10932
            36095 51116
            12179 62967
            33953 7872
    run: |
      BSTART.TMOV.S2L.BROADCAST U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1110
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: INSERT, then BROADCAST
    breaks: broadcast-source-published
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          pad: 5
          rows: |
            64888 10932
            36095 51116
            12179 62967
            33953 7872
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
      BSTART.TMOV.S2L.BROADCAST U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      fault: TileLegality
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pad: 5
          initialized: 1111
          published: false
          rows: |
            64888 10932
            36095 51116
            12179 62967
            33953 7872
  - name: INSERT, PUBLISH, then BROADCAST
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          pad: 5
          rows: |
            64888 10932
            36095 51116
            12179 62967
            33953 7872
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
      BSTART.TMOV.L2S.PUBLISH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
      BSTART.TMOV.S2L.BROADCAST U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [4, 16]
          pad: 5
          rows: |
            64888 10932
            36095 51116
            12179 62967
            33953 7872
        S37:
          dtype: U16
          shape: [4, 16]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            64888 10932
            36095 51116
            12179 62967
            33953 7872
