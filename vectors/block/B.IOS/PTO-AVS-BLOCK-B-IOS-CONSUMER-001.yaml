id: PTO-AVS-BLOCK-B-IOS-CONSUMER-001
summary: The least and the greatest size of B.IOS bound a load's rows
instruction: B.IOS
origin: avs fill, with the model's results
cases:
- rule: A load fills the rows that the size of B.IOS holds, and no more
  cases:
  - name: the last row of 128 bytes
    given: {a0: 0x4fc, a1: 12, memory: {0x4fc: 0709b6683bcc34bd 69f79806af99fc44 e909e711052b601d f9304266c87b0f82 ad8b45e087ac22ff b7b02e49}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            0x68b60907
            0x44fc99af
            0x664230f9
            0xff22ac87
- rule: A load fills the rows that the size of B.IOS holds, and no more
  tags: [tile-capacity]
  cases:
  - name: the last rows of 256 KiB
    given: {a0: 0x468, a1: 24, memory: {0x468: 8968042f170a5037 f22d0ea53ef8c5fb 696ad9f0460cfa21 deb82579adb52653 e198b76744cfb6e9 ab13f0b9a2c17274 6ea667caed47425a d1de6cdcf71a5da9 ebe5b499481ff725 d3e023109fcdb60b b17b559261e077ea 59113e9899644096 5ab11bd33e4f7c98 324c92183b6002b6 d3da7cc40bb6b962 17685ddd03d737c0 54c7d1655b8fd1c2 98b68658099bc8b9 1bb4dd4c7625eb90 954d42e9ff195b56 39cd3d2c38c2998d 597ac5492afa3126 3682b3148908b098}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 8, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOS mask=0001, ->S37<256KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [8, 4096]
          pe_mask: 0001
          initialized: 0001
          published: true
          rows: |
            _
            _
            _
            _
            _
            _
            0x90eb25764cddb41b
            0x2631fa2a49c57a59
- rule: A load fills the rows that the size of B.IOS holds, and no more
  breaks: shared-destination-fits
  expect: {fault: TileLegality}
  cases:
  - name: a row past 128 bytes
    given: {a0: 0x4fc, a1: 12, memory: {0x4fc: 0709b6683bcc34bd 69f79806af99fc44 e909e711052b601d f9304266c87b0f82 ad8b45e087ac22ff b7b02e49}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
  - name: a row past 256 KiB
    given: {a0: 0x468, a1: 24, memory: {0x468: 8968042f170a5037 f22d0ea53ef8c5fb 696ad9f0460cfa21 deb82579adb52653 e198b76744cfb6e9 ab13f0b9a2c17274 6ea667caed47425a d1de6cdcf71a5da9 ebe5b499481ff725 d3e023109fcdb60b b17b559261e077ea 59113e9899644096 5ab11bd33e4f7c98 324c92183b6002b6 d3da7cc40bb6b962 17685ddd03d737c0 54c7d1655b8fd1c2 98b68658099bc8b9 1bb4dd4c7625eb90 954d42e9ff195b56 39cd3d2c38c2998d 597ac5492afa3126 3682b3148908b098}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 9, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOS mask=0001, ->S37<256KB>
      B.IOR a0, a1
      BSTOP
