id: PTO-AVS-BLOCK-TMOV-EXTRACT-001
summary: "BSTART.TMOV: unwritten quarters, quarters, registers"
instruction: BSTART.TMOV
origin: avs fill, with the model's results
run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: EXTRACT reads what no PE has written as any value, and leaves the register as it is
  run: &run1 BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: an unallocated register
    expect: {tiles: {T#1: U16 shape=4x16 valid=4x2 repeat pad=any | any}}
  - name: one quarter of it
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 shape=4x16 pe_mask=0100 valid=4x2 | _*16 | any*16 | _*16 | _*16}}
  - name: two quarters unwritten
    given: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 published=false | 40221 46141 5*14 | 5967 52288 5*14 | _*16 | _*16}}
    expect: {tiles: {T#1: U16 shape=4x16 valid=4x2 pad=any | 40221 46141 5*14 | 5967 52288 5*14 | any*16 | any*16}}
- rule: A PE transfers, and checks, only what lies in its quarter of the storage
  cases:
  - name: INSERT, four-bit elements
    given: {tiles: {T#1: U4X2 shape=4x64 pe_mask=0010 | 10 2 | 11 7 | 9 8 | 15 14}}
    run: BSTART.TMOV.L2S.INSERT U4X2; C.B.DIMI 2, 4, 64; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {tiles: {S37: U4X2 shape=4x64 pe_mask=0010 published=false | _ _ | _ _ | 9 8 | _ _}}
  - name: INSERT, quarters within a row
    given: {tiles: {T#1: U32 pe_mask=0001 valid=1x27 repeat | 0x76581cd0 0xf6fb736c 0x44a47c78 0x0df894d2 0x048241df 0xfdbb023b 0x47e8dbb1}}
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 27, 1, 32; B.IOS mask=0001, ->S37<128B>; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {tiles: {S37: U32 pe_mask=0001 published=false | _*24 0x0df894d2 0x048241df 0xfdbb023b}}
  - name: INSERT, ColumnMajor
    given:
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100
         | 0x23a9dec0 0x717f6dcf 0x254228ac 0x3955656f
         | 0x747f8d30 0x29471854 0x4501133f 0xadfbbf80
    run: BSTART.TMOV.L2S.INSERT U32; B.DATR ND2DN, Zero; C.B.DIMI 4, 2, 4; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: U32 layout=ColumnMajor pe_mask=0100 published=false | _ 0x717f6dcf _ _ | _ 0x29471854 _ _}}
  - name: INSERT, ZN
    given:
      tiles:
        T#1: U32 layout=ZN pe_mask=0010 valid=17x9 repeat
         | 0x8fa74be1 0x35c2b956 0x00f91ba7 0x17ee49ec 0x8168e21a 0x54dc6cca 0x35557ff1
         | 0x3f950c29 0xf19109a1 0x3ba2684d 0xb3476bf5 0x07e00227 0xfc8afd37 0xf14df32c
         | 0x587abbf7 0xdceef74d 0xacba2d5e 0x7e9f656b 0x2198ce16 0x9ce96fc9 0x265b1749
         | 0xf72c418f 0x0ecfb834 0x671317c2 0x4771b021 0x6c5ce20f 0x477f401e 0x8ae4b33d
         | 0xba91b4da 0xb0ecca6b 0x03075fe7 0x3ce26b71 0xd6d63923 0x537376fc 0x2c58c1a4
    run: BSTART.TMOV.L2S.INSERT U32; B.DATR ND2ZN, Zero; C.B.DIMI 9, 17, 16; B.IOS mask=0010, ->S37<2KB>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect:
      tiles:
        S37: U32 layout=ZN pe_mask=0010 published=false
         (| _*9)*16
         | 0x3f950c29 0xf19109a1 0x3ba2684d 0xb3476bf5 0x07e00227 0xfc8afd37 0xf14df32c 0x3f950c29 _
  - name: INSERT, NZ
    given:
      tiles:
        T#1: U32 layout=NZ pe_mask=0100 valid=17x9 repeat
         | 0x02775430 0xc6b908b9 0x71f9858e 0xfcc53c8d 0xa7c4d731 0x0b77916c 0xb9231ff4
         | 0x299f3a95 0x99e0e3c0 0x52d8af38 0xc5e351bf 0x0b65ede7 0xd6fafa42 0x66a772cb
         | 0x5ed1b680 0x21941390 0x479b302a 0x16e380ef 0x748e2378 0xc3c69bc3 0x1bddfefb
         | 0x3a7887c6 0x74fc7518 0x02014b0f 0x666780e5 0xbf0f9192 0x2e37c8a4 0x60305029
         | 0x0b5835f6 0x18ba2677 0xcce755d7 0x6699cdeb 0x9692d87e 0xc1d68b0b 0x1a484733
    run: BSTART.TMOV.L2S.INSERT U32; B.DATR ND2NZ, Zero; C.B.DIMI 9, 17, 16; B.IOS mask=0100, ->S37<2KB>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect:
      tiles:
        S37: U32 layout=NZ pe_mask=0100 published=false
         (| _*9)*16
         | 0x299f3a95 0x99e0e3c0 0x52d8af38 0xc5e351bf 0x0b65ede7 0xd6fafa42 0x66a772cb 0x299f3a95 _
  - name: INSERT, between other registers
    given: {tiles: {T#1: U16 shape=4x16 | 41460 1889 | 53194 52732 | 47768 57549 | 61956 14609, S36: U8 published=false | 134 49, S38: U8 published=false | 203 132}}
    run: &run2 BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 shape=4x16 published=false | 41460 1889 | 53194 52732 | 47768 57549 | 61956 14609}}
  - name: EXTRACT, four-bit elements
    given: {tiles: {S37: U4X2 shape=4x64 pad=5 | 15 12 | 14 11 | 3 9 | 8 2}}
    run: BSTART.TMOV.S2L.EXTRACT U4X2; C.B.DIMI 2, 4, 64; B.IOS S37, mask=0001; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=4x64 pe_mask=0001 valid=4x2 pad=5 | _*64 | _*64 | _*64 | 8 2 5*62}}
  - name: EXTRACT, quarters within a row
    given: {tiles: {S37: U32 valid=1x27 repeat pad=5 | 0x1da87bdd 0x6f2e4a06 0x5852fda5 0x89aeab03 0xc0f95d9a 0x2d5bfce7 0xbf76e9c5}}
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 27, 1, 32; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=0100 valid=1x27 repeat | _*8 0x6f2e4a06 0x5852fda5 0x89aeab03 0xc0f95d9a 0x2d5bfce7 0xbf76e9c5 0x1da87bdd 0x6f2e4a06 _ _ _}}
  - name: EXTRACT, ColumnMajor
    given:
      tiles:
        S37: U32 layout=ColumnMajor pad=5
         | 0xc4115898 0x34924949 0x34e6f1e5 0x14f2aaf5
         | 0x59c4d262 0xd1d404ea 0x0a7ef655 0x37c7bf76
    run: BSTART.TMOV.S2L.EXTRACT U32; B.DATR ND2DN, Zero; C.B.DIMI 4, 2, 4; B.IOS S37, mask=0010; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 layout=ColumnMajor pe_mask=0010 valid=2x4 | _ _ 0x34e6f1e5 _ | _ _ 0x0a7ef655 _ (| _ _ 5 _)*6}}
  - name: EXTRACT, ZN
    given:
      tiles:
        S37: U32 layout=ZN valid=17x9 repeat pad=5
         | 0x7df5a071 0xa1d5d48c 0x1d20a865 0x7f2aa09a 0xf558ff35 0x9219db91 0xc2361765
         | 0x411b84d0 0x8bdf7202 0xb5eae5bd 0xde5c1d86 0xc170a8b3 0xb55c2aa4 0x18195d2b
         | 0x56b6220f 0x4c6d067f 0x772b4b6e 0x59b53749 0x2c8f856c 0xb52a8a62 0x48f5b8d0
         | 0x01417a6f 0x293de44b 0xc0f939f5 0xaba1da58 0x6edaa073 0x9620bcd1 0xa2ac8377
         | 0xf15bd090 0x896751af 0x52d23ee9 0x82836b3b 0xab3114f2 0x26a7d5dd 0x1c923b9e
    run: BSTART.TMOV.S2L.EXTRACT U32; B.DATR ND2ZN, Zero; C.B.DIMI 9, 17, 16; B.IOS S37, mask=0010; B.IOT mask=0010, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: U32 layout=ZN pe_mask=0010 valid=17x9
         (| _*9)*16
         | 0x411b84d0 0x8bdf7202 0xb5eae5bd 0xde5c1d86 0xc170a8b3 0xb55c2aa4 0x18195d2b 0x411b84d0 _
         (| 5*8 _)*15
  - name: EXTRACT, NZ
    given:
      tiles:
        S37: U32 layout=NZ valid=17x9 repeat pad=5
         | 0xc3f928ba 0x6f6ca321 0x79543576 0xba009826 0x1a5620e1 0xcff37610 0x43386fb0
         | 0x75a87e8c 0x350aa339 0xbcb05565 0x6a6ac172 0x9c18697c 0x3c84a626 0x5616a332
         | 0x344c2489 0x32e83c6b 0x23e5dd55 0xec6802c4 0x36ff08a6 0xf73198f9 0x4793f45a
         | 0x7a9e3e46 0x0e492821 0x64b397ad 0x8f31aa24 0x3b7d4307 3082272 0x8be71f13
         | 0xa4ec3f53 0x03abb832 0x2302a06b 0x06285245 0x50110dc2 0x63b339c4 0xf69771d6
    run: BSTART.TMOV.S2L.EXTRACT U32; B.DATR ND2NZ, Zero; C.B.DIMI 9, 17, 16; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: U32 layout=NZ pe_mask=0100 valid=17x9
         (| _*9)*16
         | 0x75a87e8c 0x350aa339 0xbcb05565 0x6a6ac172 0x9c18697c 0x3c84a626 0x5616a332 0x75a87e8c _
         (| 5*8 _)*15
  - name: EXTRACT, between other registers
    given: {tiles: {S36: U8 published=false | 195 185, S37: &tile3 U16 shape=4x16 pad=5 | 44149 10842 | 38453 44845 | 56648 43275 | 21026 14293, S38: U8 published=false | 175 2}}
    run: *run1
    expect: {tiles: {T#1: *tile3}}
- rule: A register is written with its own descriptor, and read with that or a smaller region
  cases:
  - name: INSERT, a register with another type
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: &tile4 U16 shape=4x16 pe_mask=1110 | 27526 11416 | 25010 55013 | 55633 53420 | 64279 29856
        S37: S16 shape=4x16 pad=5 published=false | 13771 550 | 22170 -13175 | -6877 6038 | -27523 4257
  - name: INSERT, a register with another layout
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=4x16 layout=ColumnMajor pad=5 published=false | 37648 63688 | 18666 64682 | 1183 50246 | 40464 36129
  - name: INSERT, a register with other physical columns
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=8x8 pad=5 published=false | 55346 12369 | 24153 19416 | 60530 61551 | 55565 53385
  - name: INSERT, a register with a valid row fewer
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=4x16 pad=5 published=false | 13218 51764 | 5774 12374 | 50579 12255
  - name: INSERT, a register with a valid column fewer
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=4x16 pad=5 published=false | 15492 | 50126 | 45400 | 57280
  - name: INSERT, a register with another capacity
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=8x16 pad=5 published=false | 23184 57424 | 37914 3946 | 10539 60223 | 42833 31762
  - name: INSERT, a register with a larger region
    breaks: shared-write-keeps-descriptor
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=4x16 pad=5 published=false
         | 42698 21404 49985
         | 57958 50804 34826
         | 42877 32238 58429
         | 20380 57256 23834
  - name: INSERT, a PE outside the first mask
    breaks: shared-write-within-mask
    given:
      tiles:
        T#1: *tile4
        S37: U16 shape=4x16 pe_mask=1100 valid=4x2 published=false | 62606 48588 5*14 | 1777 39954 5*14 | _*16 | _*16
  - name: INSERT, too little storage
    tags: [tile-capacity]
    breaks: core-has-shared-capacity
    given: {tile_capacity: 896, tiles: {T#1: U16 shape=4x16 | 27526 11416 | 25010 55013 | 55633 53420 | 64279 29856}}
    run: *run2
  - name: EXTRACT, a register with another type
    breaks: shared-source-type
    given: {tiles: {S37: S16 shape=4x16 pad=5 published=false | -21681 -15065 | -29610 -8650 | -7236 23549 | 22746 -29852}}
    run: &run5 BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=1110; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, a register with another layout
    breaks: shared-source-layout
    given: {tiles: {S37: U16 shape=4x16 layout=ColumnMajor pad=5 published=false | 57672 61858 | 10515 1369 | 21138 10961 | 5407 40673}}
    run: *run5
  - name: EXTRACT, a register with other physical columns
    breaks: shared-source-shape
    given: {tiles: {S37: U16 shape=8x8 pad=5 published=false | 10744 28391 | 557 53877 | 35209 18800 | 45475 18717}}
    run: *run5
  - name: EXTRACT, a register with a valid row fewer
    breaks: shared-source-region
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 7931 15294 | 35184 4513 | 37344 53016}}
    run: *run5
  - name: EXTRACT, a register with a valid column fewer
    breaks: shared-source-region
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 50425 | 29595 | 61032 | 43282}}
    run: *run5
  - name: EXTRACT, a register with another capacity
    breaks: shared-source-shape
    given: {tiles: {S37: U16 shape=8x16 pad=5 published=false | 62335 2798 | 49710 53173 | 53854 55702 | 31112 24805}}
    run: *run5
  - name: EXTRACT, a register with a larger region
    given:
      tiles:
        S37: U16 shape=4x16 pad=5 published=false
         | 37935 24952 33115
         | 58035 12862 60603
         | 11523 284 56352
         | 30529 53328 28262
    run: *run5
    expect:
      tiles:
        T#1: U16 shape=4x16 pe_mask=1110 valid=4x2
         | 37935 24952 33115 5*13
         | 58035 12862 60603 5*13
         | 11523 284 56352 5*13
         | _*16
  - name: EXTRACT, a smaller region
    given: {tiles: {S37: U16 shape=4x16 pad=5 | 23463 35946 | 52851 191 | 9283 55340 | 52215 11126}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 1, 3, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 shape=4x16 valid=3x1 pad=5 | 23463 35946 | 52851 191 | 9283 55340 | 52215 11126}}
