id: PTO-AVS-BLOCK-SHARED-TLSU-PUBLISH-EXEC-003
summary: "TMOV: kinds, publication"
instruction: TMOV
origin: avs fill, with the model's results
run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1111
    given:
      tiles:
        T#1: &tile1 U32 shape=4x8
         | 0x965398bb 0xdaf26a06
         | 0xb0f873bb 0x8c18d21b
         | 0x5fdf7bce 0xcf12d067
         | 0x1a615c99 0x034e589b
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: INSERT, mask 1111
    given:
      tiles:
        T#1: U32 shape=4x8
         | 0x0c33f660 0xb30e0958
         | 0xad987184 0x7ba4051c
         | 0x8eebf19d 0xb2d4fbd3
         | 0xcdd0b03d 0x8f89e851
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U32 shape=4x8 published=false
         | 0x0c33f660 0xb30e0958
         | 0xad987184 0x7ba4051c
         | 0x8eebf19d 0xb2d4fbd3
         | 0xcdd0b03d 0x8f89e851
  - name: PUBLISH, mask 1111
    given:
      tiles:
        T#1: &tile2 U32 shape=4x8
         | 0x33337696 0xb7d82aa9
         | 0x7669dfb1 0xd60dc168
         | 0xd8e8daf7 0xa1a7206f
         | 0x2e6695de 0x209d3796
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile2
  - name: BROADCAST, mask 1111
    given:
      tiles:
        S37: &tile3 U32 shape=4x8 pad=5
         | 0x7ff07796 0x5c301af8
         | 0xa3aed836 0xb54001e9
         | 0xcb3998d7 0x71368ff1
         | 0x321f7154 0x24438729
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile3
  - name: EXTRACT, mask 1111
    given:
      tiles:
        S37: &tile4 U32 shape=4x8 pad=5
         | 0xdd1cca61 0xbf093817
         | 0x751e1b4a 0x5d065963
         | 0x8cf1f6da 0x541c43c0
         | 0x8d306d55 0xf2906b0f
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile4
- rule: A load publishes once every PE has written, PUBLISH needs that, and BROADCAST waits for it
  breaks: broadcast-source-published
  cases:
  - name: BROADCAST of an unpublished register
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 63647 11275 | 17668 8657 | 25047 48787 | 14655 35819}}
  - name: BROADCAST of an unallocated one
  - name: BROADCAST of one in three PEs
    given:
      tiles:
        S37: U16 shape=4x16 pe_mask=1110 valid=4x2
         | 37076 7178 5*14
         | 28944 44658 5*14
         | 60071 63823 5*14
         | _*16
