id: PTO-AVS-BLOCK-TLOAD-SHARED-001
summary: "BSTART.TLOAD: quarters, registers, publication, own operands"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a0: 0x426, a1: 6}
run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=1110, ->S37<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A PE transfers, and checks, only what lies in its quarter of the storage
  given: {a0: 0x400}
  cases:
  - name: Shared, four-bit elements
    given: {a0: 0x409, a1: 2, memory: {0x408: a5ada5fea534a5c6 a5}}
    run: BSTART.TLOAD U4X2; C.B.DIMI 2, 4, 64; B.IOR a0, a1; B.IOS mask=0001, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U4X2 shape=4x64 pe_mask=0001 | _ _ | _ _ | _ _ | 6 12}}
  - name: Shared, quarters within a row
    given: {a0: 0x404, a1: 112, memory: {0x400: a5a5a5a5026506cd (5118392bfb854b73 14f125a318f524ae 57c16fd7da549944 026506cd)*3 5118392bfb854b73 14f125a318f524ae 57c16fd7a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 27, 1, 32; B.IOR a0, a1; B.IOS mask=0001, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 pe_mask=0001 | _*24 0xa325f114 0xae24f518 0xd76fc157}}
  - name: Shared, ColumnMajor
    given: {a0: 0x45c, a1: 20, memory: {0x458: a5a5a5a5b6085c38 02c4de8ce791d2b3 1dbb755da5a5a5a5 c543d002994531e3 eb5afa652096f993 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOS mask=0001, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 layout=ColumnMajor pe_mask=0001 | _ _ _ 0x5d75bb1d | _ _ _ 0x93f99620}}
  - name: Shared, ZN
    given: {a0: 0x414, a1: 40, memory: {0x410: (a5a5a5a5e248343d 0a641a42c9d81530 f3cc5dd72e6d139f 0e291762399e0a02 e248343d0a641a42 a5a5a5a57d1f19d8 b022c7c9bc966c82 7dde030442e90883 0f6512617df41d40 7d1f19d8b022c7c9 a5a5a5a54b8a1d1f 7495467f55b75a0c 2d64c081669cbc2d 39af77f2f99881bd 4b8a1d1f7495467f a5a5a5a51b75cac7 595506e24f7cccc3 8c7e43e584b47db1 8880755f1556d703 1b75cac7595506e2 a5a5a5a59857b978 984f3e17ca741c6a 358d913a5cd51fb0 301cb187f4c3bd62 9857b978984f3e17)*3 a5a5a5a5e248343d 0a641a42c9d81530 f3cc5dd72e6d139f 0e291762399e0a02 e248343d0a641a42 a5a5a5a57d1f19d8 b022c7c9bc966c82 7dde030442e90883 0f6512617df41d40 7d1f19d8b022c7c9 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2ZN, Zero; C.B.DIMI 9, 17, 16; B.IOR a0, a1; B.IOS mask=0100, ->S37<2KB>; BSTOP
    expect: {tiles: {S37: U32 layout=ZN pe_mask=0100 valid=17x9 cycle | (_*8 0x421a640a _*8 0xc9c722b0 _*8 0x7f469574 _*8 0xe2065559 _*8 0x173e4f98)*3 _*8 0x421a640a _}}
  - name: Shared, NZ
    given: {a0: 0x46c, a1: 40, memory: {0x468: (a5a5a5a5eb23a8e0 118c7b7a76ff3d19 af0b9a3d76a1eec2 ed6905f2dba20352 eb23a8e0118c7b7a a5a5a5a56f701c31 99a383dae7b22a5d 4c5f82bcee4afacc 99d1ddc68591a926 6f701c3199a383da a5a5a5a524577371 8406e609ae762933 c3599a152d9977a5 1a7c4ff4f6d7a9b0 245773718406e609 a5a5a5a5d04a2020 3262f6059203bdf4 707ae29787c8323d 5a11b19e27aa7f0e d04a20203262f605 a5a5a5a56d33b14e fa6f8919019d90fa ba913f8e08b127dd 51672db4320c5a62 6d33b14efa6f8919)*3 a5a5a5a5eb23a8e0 118c7b7a76ff3d19 af0b9a3d76a1eec2 ed6905f2dba20352 eb23a8e0118c7b7a a5a5a5a56f701c31 99a383dae7b22a5d 4c5f82bcee4afacc 99d1ddc68591a926 6f701c3199a383da a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2NZ, Zero; C.B.DIMI 9, 17, 16; B.IOR a0, a1; B.IOS mask=0001, ->S37<2KB>; BSTOP
    expect: {tiles: {S37: U32 layout=NZ pe_mask=0001 (| _*9)*16 | _*8 0xda83a399}}
  - name: Shared, between other registers
    given:
      a0: 0x43a
      memory: {0x438: a5a546273bcaa5a5 030a0d2aa5a5784a 5cb5a5a5c50d5b39 a5a5}
      tiles:
        S36: U8 published=false | 80 148
        S38: U8 published=false | 152 18
    run: &run1 BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U16 shape=4x16 | 10054 51771 | 2563 10765 | 19064 46428 | 3525 14683}}
  - name: a misaligned row of another PE
    given: {a1: 3, memory: {0x3fe: a5a5fa49a55d62a5 a5}, tiles: {S37: U16 shape=4x16 published=false | 3418 | 22048}}
    run: BSTART.TLOAD U16; C.B.DIMI 1, 2, 16; B.IOR a0, a1; B.IOS mask=1000, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U16 shape=4x16 | 18938 | 22048}}
  - name: a misaligned row of its own
    breaks: access-aligned
    given: {a1: 3, memory: {0x3fe: a5a5fa49a55d62a5 a5}, tiles: {S37: U16 shape=4x16 published=false | 3418 | 22048}}
    run: BSTART.TLOAD U16; C.B.DIMI 1, 2, 16; B.IOR a0, a1; B.IOS mask=1100, ->S37<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x403}
- rule: A register is written with its own descriptor, and read with that or a smaller region
  breaks: shared-write-keeps-descriptor
  given: {memory: {0x424: a5a53b3aa62aa5a5 1553b8a7a5a5070f ccc5a5a529da996c a5a5}}
  cases:
  - name: Shared, a register with another type
    given: {tiles: {S37: S16 shape=4x16 pad=5 published=false | 26136 16923 | -32393 -23968 | -27231 -25794 | 7994 20933}}
  - name: Shared, a register with another layout
    given: {tiles: {S37: U16 shape=4x16 layout=ColumnMajor pad=5 published=false | 10076 44952 | 27161 31688 | 13540 13423 | 47065 37922}}
  - name: Shared, a register with other physical columns
    given: {tiles: {S37: U16 shape=8x8 pad=5 published=false | 63348 64988 | 56820 51027 | 50639 8571 | 61307 26887}}
  - name: Shared, a register with a valid row fewer
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 51109 3422 | 5285 19659 | 16877 2402}}
  - name: Shared, a register with a valid column fewer
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 28721 | 27767 | 9285 | 27517}}
  - name: Shared, a register with another capacity
    given: {tiles: {S37: U16 shape=8x16 pad=5 published=false | 7997 28648 | 46622 38971 | 37240 15858 | 23811 47511}}
  - name: Shared, a register with a larger region
    given:
      tiles:
        S37: U16 shape=4x16 pad=5 published=false
         | 55148 12900 44727
         | 12539 47927 21956
         | 19 6156 44510
         | 30702 48852 32773
  - name: Shared, a PE outside the first mask
    breaks: shared-write-within-mask
    given: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 published=false | 22158 42465 5*14 | 31487 32902 5*14 | _*16 | _*16}}
  - name: Shared, too little storage
    tags: [tile-capacity]
    breaks: core-has-shared-capacity
    given: {tile_capacity: 384}
    run: *run1
- rule: A load publishes once every PE has written, PUBLISH needs that, and BROADCAST waits for it
  given: {a0: 0x422, memory: {0x420: a5a50b4906e1a5a5 140f5201a5a5732e 2444a5a580b3e9d7 a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=0010, ->S37<128B>; BSTOP
  cases:
  - name: Shared, over a whole tile
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 48107 20736 | 35741 58956 | 38360 24468 | 64051 3059}}
    expect: {tiles: {S37: U16 shape=4x16 pad=5 | 48107 20736 | 35741 58956 | 11891 17444 | 64051 3059}}
  - name: Shared, over a published tile
    given: {tiles: {S37: U16 shape=4x16 pad=5 | 40015 17417 | 48557 47736 | 43208 53917 | 4671 10197}}
    run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=1100, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U16 shape=4x16 pad=5 | 18699 57606 | 3860 338 | 43208 53917 | 4671 10197}}
  - name: Shared, the last quarter of four
    given:
      tiles:
        S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
         | 25812 62120 5*14
         | 35326 26379 5*14
         | 13502 46878 5*14
         | _*16
    run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=0001, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U16 shape=4x16 valid=4x2
         | 25812 62120 5*14
         | 35326 26379 5*14
         | 13502 46878 5*14
         | 45952 55273 _*14
  - name: Shared, the last quarter of two
    given: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 initialized=1000 published=false | 48642 10172 5*14 | _*16 | _*16 | _*16}}
    run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=0100, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 | 48642 10172 5*14 | 3860 338 _*14 | _*16 | _*16}}
  - name: Shared, with a quarter missing
    given: {tiles: {S37: U16 shape=4x16 valid=4x2 initialized=1100 published=false | 17502 23531 5*14 | 9550 24345 5*14 | _*16 | _*16}}
    expect:
      tiles:
        S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
         | 17502 23531 5*14
         | 9550 24345 5*14
         | 11891 17444 _*14
         | _*16
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  given: {a0: 0x468, a1: 4}
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      a1: 32
      memory: {0x460: a5a5a5a5a5a5a5a5 010000000000f07f 5b0d1e635ab8f43c 278b2b824018a613 a5a5a5a5a5a5a5a5 266ab1f852c08198 85600aa031f65e10 f3508c09475eb0b0 a5a5a5a5a5a5a5a5 (00)*48 a5a5a5a5a5a5a5a5 010000000000f07f 3f19a0902de1a8e6 84ba231a99e2de9d a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 e682858ddb1d9591 044daf7f13a75ccd 82f41e67ba833f4e a5a5a5a5a5a5a5a5 (00)*40 a5a5a5a5a5a5a5a5 010000000000f07f 75e130b094525f1b 6e6cc2f8e8d579af a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 49eb0b2e7d903d69 9752fde970ad1e19 226282fe7a0268f2 a5a5a5a5a5a5a5a5 (00)*32 a5a5a5a5a5a5a5a5 010000000000f07f 369de9890f8b9f46 6ce4e22b7cc7bcfd a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 0b1176cf956e4203 2a1d86afeb7bcd3c 5147313ad0629b23 a5a5a5a5a5a5a5a5}
      pes:
        1: {a0: 0x4e0, a1: 40}
        2: {a0: 0x558, a1: 48}
        3: {a0: 0x5d0, a1: 56}
    run: BSTART.TLOAD FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP64 shape=16x4 layout=NZ pe_mask=1110
         | snan 0x3cf4b85a631e0d5b 0x13a61840822b8b27
         | 0x9881c052f8b16a26 0x105ef631a00a6085 0xb0b05e47098c50f3
      pes:
        1: {tiles: {T#1: FP64 shape=16x4 layout=NZ pe_mask=1110 | snan 0xe6a8e12d90a0193f 0x9ddee2991a23ba84 | 0x91951ddb8d8582e6 0xcd5ca7137faf4d04 0x4e3f83ba671ef482}}
        2: {tiles: {T#1: FP64 shape=16x4 layout=NZ pe_mask=1110 | snan 0x1b5f5294b030e175 0xaf79d5e8f8c26c6e | 0x693d907d2e0beb49 0x191ead70e9fd5297 0xf268027afe826222}}
  - name: Shared, PEs apart, 2 rows of FP32
    given:
      a0: 0x46c
      a1: 16
      memory: {0x468: a5a5a5a50100807f d2ffe2792daaaa72 a5a5a5a59272937f 056a7fac32cec848 a5a5a5a5, 0x4a4: a5a5a5a50100807f f867d299c5f44ab4 a5a5a5a5a5a5a5a5 ffa0db794942a18b 22e6bb12a5a5a5a5, 0x4e0: a5a5a5a50100807f a80e76b5601f2003 a5a5a5a500000000 a5a5a5a59ed4a1e3 24eadcfef76978fb a5a5a5a5, 0x51c: a5a5a5a50100807f 2c6bfd4ed99fe6a1 a5a5a5a5, 0x538: a5a5a5a50842a469 5fcf81e35cd0b403 a5a5a5a5}
      pes:
        1: {a0: 0x4a8, a1: 20}
        2: {a0: 0x4e4, a1: 24}
        3: {a0: 0x520, a1: 28}
    run: BSTART.TLOAD FP32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1100, ->S37<128B>; BSTOP
    expect: {tiles: {S37: FP32 layout=ColumnMajor pe_mask=1100 | snan 0x99d267f8 _ | 0x7f937292 0x8ba14249 _}}
  - name: CUBE, PEs apart, 2 rows of TF32
    given:
      a0: 0x444
      a1: 16
      memory: {0x440: a5a5a5a50020807f 00805f7700408360 a5a5a5a500400e7d 00c0020b00c01997 a5a5a5a5, 0x47c: a5a5a5a50020807f 00200c8000a063e3 a5a5a5a5a5a5a5a5 00a0a62a0000b98e 00e03873a5a5a5a5, 0x4b8: a5a5a5a50020807f 008050820060c161 a5a5a5a500000000 a5a5a5a50000d7b6 00a037fd004024b3 a5a5a5a5, 0x4f4: a5a5a5a50020807f 0040c3920000e9b4 a5a5a5a5, 0x510: a5a5a5a500e01b69 0060818400a0593b a5a5a5a5}
      pes:
        1: {a0: 0x480, a1: 20}
        2: {a0: 0x4bc, a1: 24}
        3: {a0: 0x4f8, a1: 28}
    run: BSTART.TLOAD TF32; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: TF32 shape=32x3 layout=CUBE_M32 pad=0
         | snan 0x775f8000 0x60834000
         | 0x7d0e4000 0x0b02c000 0x9719c000
      pes:
        1: {tiles: {T#1: TF32 shape=32x3 layout=CUBE_M32 pad=0 | snan 0x800c2000 -4.2e21 | 0x2aa6a000 0x8eb90000 0x7338e000}}
        2: {tiles: {T#1: TF32 shape=32x3 layout=CUBE_M32 pad=0 | snan 0x82508000 4.46e20 | 0xb6d70000 0xfd37a000 0xb3244000}}
        3: {tiles: {T#1: TF32 shape=32x3 layout=CUBE_M32 pad=0 | snan 0x92c34000 0xb4e90000 | 0x691be000 0x84816000 0.00332}}
  - name: Shared, PEs apart, 4 rows of HF32
    given:
      a0: 0x414
      a1: 24
      memory: {0x410: a5a5a5a50010807f 006047ff0050fd09 00e05cb000607639 a5a5a5a50060673f 0060fb7c00c07168 00c0cb0a00a0b2d7 a5a5a5a500200f46 00f06ebf00607db3 00b0b2930040c38d a5a5a5a500c07d04 00c078780030f8c3 00e0339700a0897e a5a5a5a500000000 (00)*44 a5a5a5a50010807f 0080dc7600404746 00b0a55a00d066b0 a5a5a5a5a5a5a5a5 0030eb2900f07d3c 00103e6000c06292 0080c71ca5a5a5a5 a5a5a5a50080f7b2 00f0d4b600704314 00807b3e007019df a5a5a5a5a5a5a5a5 00a0fb8200303602 0050780800405e0d 00002c60a5a5a5a5 (00)*36 a5a5a5a50010807f 00401eac00a0570f 00e072170060eef3 a5a5a5a500000000 a5a5a5a50040822a 00a0f3fa0070aeb1 0010602d0060017e a5a5a5a500000000 a5a5a5a500808f8f 00c0620f00602f7a 00c0944700306ec0 a5a5a5a500000000 a5a5a5a500504db0 001033520070107b 0040afad0040a073 a5a5a5a500000000 0000000000000000 0000000000000000 00000000a5a5a5a5 0010807f00c0aff1 0050d8820070c2cf 00f0328aa5a5a5a5 0000000000000000 a5a5a5a500000e6a 00309c460050d20e 0010487d00606b79 a5a5a5a500000000 00000000a5a5a5a5 0050b99000f02ad5 00f06a10007097dc 0090fee5a5a5a5a5 0000000000000000 a5a5a5a500c0b407 00b0268000804408 00f0c07000600dd3 a5a5a5a5}
      pes:
        1: {a0: 0x4a8, a1: 28}
        2: {a0: 0x53c, a1: 32}
        3: {a0: 0x5d0, a1: 36}
    run: BSTART.TLOAD HF32; C.B.DIMI 5, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: HF32
         | snan 0xff476000 0x09fd5000 0xb05ce000 0x39766000
         | 0x29eb3000 0.0155 0x603e1000 0x9262c000 0x1cc78000
         | 0x8f8f8000 0x0f62c000 0x7a2f6000 76160 -3.722
         | 0x07b4c000 0x8026b000 0x08448000 0x70c0f000 0xd30d6000
  - name: CUBE, PEs apart, 2 rows of FP16
    given:
      a0: 0x43a
      a1: 8
      memory: {0x438: a5a5017cd2dd14d9 a5a50196f3d87483 a5a5, 0x456: a5a5017cc160525e a5a5a5a5efa4cb0e 4c33a5a5, 0x474: a5a5017c45177fc8 a5a50000a5a57350 23ec6a63a5a5, 0x492: a5a5017c2927a952 a5a500000000a5a5 680f3f3c6ae9a5a5}
      pes:
        1: {a0: 0x458, a1: 10}
        2: {a0: 0x476, a1: 12}
        3: {a0: 0x494, a1: 14}
    run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 pad=0 | snan -372.5 -162.5 | 0x9601 0xd8f3 0x8374
      pes:
        1: {tiles: {T#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 pad=0 | snan 608.5 404.5 | 0xa4ef 0x0ecb 0.228}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      a0: 0x41e
      a1: 8
      memory: {0x41c: a5a5817f15b6cd41 a5a54382ab6a4cd8 a5a5, 0x43a: a5a5817f3eb12c40 a5a5a5a5a4697537 08dba5a5, 0x458: a5a5817f038f3dbf a5a50000a5a5cb3e 33644ebba5a5, 0x476: a5a5817fc1657491 a5a500000000a5a5 0b0422268fe3a5a5}
      pes:
        1: {a0: 0x43c, a1: 10}
        2: {a0: 0x45a, a1: 12}
        3: {a0: 0x478, a1: 14}
    run: BSTART.TLOAD BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: BF16 shape=16x16 layout=ZN pe_mask=1100 | snan 0xb615 25.625 | 0x8243 0x6aab 0xd84c
      pes:
        1: {tiles: {T#1: BF16 shape=16x16 layout=ZN pe_mask=1100 | snan 0xb13e 2.6875 | 2.48e25 1.46e-5 0xdb08}}
  - name: Shared, PEs apart, 2 rows of HiF8
    given:
      a0: 0x419
      memory: {0x418: a5d72ce3a5c71d1a a5000000000000a5 ec7614a5a55bc048 a50000000000a516 29d3a500a57eba18 a500000000a549b2 e1a50000a515583f a5}
      pes:
        1: {a0: 0x428, a1: 5}
        2: {a0: 0x437, a1: 6}
        3: {a0: 0x446, a1: 7}
    run: BSTART.TLOAD HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HiF8 shape=16x32 layout=NZ | 0xd7 12 -768 | -56 0.8125 0.625}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      a0: 0x40b
      memory: {0x40a: a5cd30cfa505887e a5000000000000a5 a89991a5a5d0a66a a50000000000a575 9883a500a5072aab a500000000a53b3d a8a50000a5626979 a5}
      pes:
        1: {a0: 0x41a, a1: 5}
        2: {a0: 0x429, a1: 6}
        3: {a0: 0x438, a1: 7}
    run: BSTART.TLOAD E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 pe_mask=1100 | -6.5 0.5 -7.5 | 0x05 0x88 448}, pes: {1: {tiles: {T#1: E4M3 pe_mask=1100 | -0.25 0x99 0x91 | -8 0xa6 80}}}}
  - name: Shared, PEs apart, 2 rows of E5M2
    given:
      a0: 0x411
      memory: {0x410: a57d2da0a544dbff a5000000000000a5 7d7fbba5a52b7492 a50000000000a57d 6721a500a5c587d1 a500000000a57dc3 32a50000a5037c4d a5}
      pes:
        1: {a0: 0x420, a1: 5}
        2: {a0: 0x42f, a1: 6}
        3: {a0: 0x43e, a1: 7}
    run: BSTART.TLOAD E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E5M2 shape=16x32 layout=ZN pe_mask=1110 | snan 0x2d 0xa0 | 4 -224 0xff}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x401
      memory: {0x400: a5061218a5253a2d a5000000000000a5 063010a5a505321f a50000000000a51c 0d1fa500a5322f0c a500000000a52a2e 04a50000a53d3c37 a5}
      pes:
        1: {a0: 0x410, a1: 5}
        2: {a0: 0x41f, a1: 6}
        3: {a0: 0x42e, a1: 7}
    run: BSTART.TLOAD E3M2; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: E3M2 layout=ColumnMajor | 0.375 3 8 | -0.3125 -12 -1.25
      pes:
        1: {tiles: {T#1: E3M2 layout=ColumnMajor | 0.375 -2 2 | 0.3125 -3 28}}
        2: {tiles: {T#1: E3M2 layout=ColumnMajor | 16 1.25 28 | -3 -1.75 1}}
        3: {tiles: {T#1: E3M2 layout=ColumnMajor | -0.75 -1.5 0.25 | -20 -16 -7}}
  - name: Shared, PEs apart, 2 rows of E2M3
    given:
      a0: 0x401
      memory: {0x400: a5012517a531260a a5000000000000a5 102814a5a5111f06 a50000000000a535 063ba500a51c1d14 a500000000a51020 34a50000a5333212 a5}
      pes:
        1: {a0: 0x410, a1: 5}
        2: {a0: 0x41f, a1: 6}
        3: {a0: 0x42e, a1: 7}
    run: BSTART.TLOAD E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E2M3 shape=16x32 layout=ZN | 0.125 -0.625 3.75 | -2.25 -0.75 1.25}}
  - name: Shared, PEs apart, 2 rows of E2M1X2
    given:
      a0: 0x41d
      a1: 3
      memory: {0x41c: a59da8a5afa5a500 0000000000a52ca6 a5a58ba5a5000000 0000a55eada500a5 3ca7a500000000a5 12aba50000a545ad a5}
      pes:
        1: {a0: 0x42a, a1: 4}
        2: {a0: 0x437, a1: 5}
        3: {a0: 0x444, a1: 6}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOS mask=1100, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E2M1X2 shape=16x64 layout=NZ pe_mask=1100 | -3 -0.5 -0 | -6 -1 3}}
  - name: local, PEs apart, 2 rows of E1M2X2
    given:
      a0: 0x415
      a1: 3
      memory: {0x414: a569aaa5fca4a500 0000000000a58baf a5a5d1a9a5000000 0000a5efa1a500a5 45aca500000000a5 52aaa50000a589ad a5}
      pes:
        1: {a0: 0x422, a1: 4}
        2: {a0: 0x42f, a1: 5}
        3: {a0: 0x43c, a1: 6}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor pe_mask=1110 | -0.25 1.5 -0.5 | -1 -1.75 1
      pes:
        1: {tiles: {T#1: E1M2X2 layout=ColumnMajor pe_mask=1110 | -0.75 -0 -1.75 | 0.25 -1.25 -0.25}}
        2: {tiles: {T#1: E1M2X2 layout=ColumnMajor pe_mask=1110 | -1.75 -1.5 0.25 | 1.25 1 -1}}
  - name: Shared, PEs apart, 4 rows of E8M0
    given:
      a0: 0x411
      a1: 18
      memory: {0x410: a53e6c3013cfc1bb 3e6c3013cfc1bb3e 6c30a50c9dd75401 ed2a0c9dd75401ed 2a0c9dd7a57a9280 ff6279fb7a9280ff 6279fb7a9280a5f7 fa2feaa2323cf7fa 2feaa2323cf7fa2f a500000000000000 0000000000a5ddad 77d9de7ea5ddad77 d9de7ea5ddad77a5 a59df0df0973aa32 9df0df0973aa329d f0dfa5a5cf7ed83a af9bbacf7ed83aaf 9bbacf7ed8a5a559 07c5733d1abf5907 c5733d1abf5907c5 a500000000000000 0000a586082654a4 576086082654a457 60860826a500a569 8ba6d8e786a7698b a6d8e786a7698ba6 a500a598fa6edef2 b5b398fa6edef2b5 b398fa6ea500a5d7 8518cadcb488d785 18cadcb488d78518 a5000000000000a5 3298e9a5e40d8c32 98e9a5e40d8c3298 e9a50000a528907c e68f12e828907ce6 8f12e828907ca500 00a50b3580f770d3 d20b3580f770d3d2 0b3580a50000a588 e907bda60a2588e9 07bda60a2588e907 a5}
      pes:
        1: {a0: 0x466, a1: 19}
        2: {a0: 0x4bb, a1: 20}
        3: {a0: 0x510, a1: 21}
    run: BSTART.TLOAD E8M0; C.B.DIMI 17, 4, 32; B.IOR a0, a1; B.IOS mask=1110, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: E8M0 pe_mask=1110 valid=4x17 repeat
         | 3e-20 2e-6 2e-24 3e-33 1e24 7e19 1e18
         | 1e9 1e34 8e28 3e-36 0.0002 9e12 7e-24
         | 3e7 1e37 8e-6 4e28 4e34 2e16 5e15
         | _*7
  - name: Shared, PEs apart, 2 rows of HiF4X2
    given:
      a0: 0x41b
      a1: 3
      memory: {0x41a: a542ada568aca500 0000000000a562a3 a5a558aea5000000 0000a561aba500a5 9eafa500000000a5 c5a2a50000a561a7 a5}
      pes:
        1: {a0: 0x428, a1: 4}
        2: {a0: 0x435, a1: 5}
        3: {a0: 0x442, a1: 6}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOS mask=1100, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HiF4X2 shape=16x64 layout=ZN pe_mask=1100 | 0.5 1 -1.25 | -0 1.5 -1}}
  - name: local, PEs apart, 2 rows of S64
    given:
      a0: 0x4a8
      a1: 32
      memory: {0x4a0: a5a5a5a5a5a5a5a5 883c6396d417e168 f25f53ef492f7794 55a06f38b7e1ee35 a5a5a5a5a5a5a5a5 54ebc6e415eb9729 70f799030966386b d4e3b33124dd1ba4 a5a5a5a5a5a5a5a5 (00)*48 a5a5a5a5a5a5a5a5 167418b5e3a6dade d4c26264e3364583 9f92bd65533e24e6 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3935e8918c35262f 4a0c14f259f151bb ff00efd06eae540f a5a5a5a5a5a5a5a5 (00)*40 a5a5a5a5a5a5a5a5 69045b05a2cf738e 74691173cc029a25 136bf9879202833a a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 fc71d3a653b83c5c ead3790a159f9db7 faecef77ad7cc023 a5a5a5a5a5a5a5a5 (00)*32 a5a5a5a5a5a5a5a5 02704705ee7547c3 5593bafe2a1955e0 7345e2011bb69476 a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 335e072165e05c78 53c41e32364456ce c32211e6de6bed14 a5a5a5a5a5a5a5a5}
      pes:
        1: {a0: 0x520, a1: 40}
        2: {a0: 0x598, a1: 48}
        3: {a0: 0x610, a1: 56}
    run: BSTART.TLOAD S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S64 shape=16x4 layout=ZN
         | 0x68e117d496633c88 0x94772f49ef535ff2 0x35eee1b7386fa055
         | 0x2997eb15e4c6eb54 0x6b3866090399f770 0xa41bdd2431b3e3d4
      pes:
        1: {tiles: {T#1: S64 shape=16x4 layout=ZN | 0xdedaa6e3b5187416 0x834536e36462c2d4 0xe6243e5365bd929f | 0x2f26358c91e83539 0xbb51f159f2140c4a 0x0f54ae6ed0ef00ff}}
        2: {tiles: {T#1: S64 shape=16x4 layout=ZN | 0x8e73cfa2055b0469 0x259a02cc73116974 0x3a83029287f96b13 | 0x5c3cb853a6d371fc 0xb79d9f150a79d3ea 0x23c07cad77efecfa}}
        3: {tiles: {T#1: S64 shape=16x4 layout=ZN | 0xc34775ee05477002 0xe055192afeba9355 0x7694b61b01e24573 | 0x785ce06521075e33 0xce564436321ec453 0x14ed6bdee61122c3}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 0x45c
      a1: 16
      memory: {0x458: a5a5a5a5da89b54d 8be2780a747ed585 a5a5a5a530e23b59 7ceed6404578629b a5a5a5a5, 0x494: a5a5a5a5028f7268 e122c749bb66cfda a5a5a5a5a5a5a5a5 ce86d38f6ebb05d0 0304bb30a5a5a5a5, 0x4d0: a5a5a5a50aba4835 649a2d5d4fa0407a a5a5a5a500000000 a5a5a5a5388c08a4 c90f7edcc0e6b297 a5a5a5a5, 0x50c: a5a5a5a5e3b7dd6a f037d1e1194ad602 a5a5a5a5, 0x528: a5a5a5a5e87cf33c f16b93d50a793810 a5a5a5a5}
      pes:
        1: {a0: 0x498, a1: 20}
        2: {a0: 0x4d4, a1: 24}
        3: {a0: 0x510, a1: 28}
    run: BSTART.TLOAD S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x8 layout=ZN
         | 0x4db589da 0x0a78e28b 0x85d57e74
         | 0x593be230 0x40d6ee7c 0x9b627845
      pes:
        1: {tiles: {T#1: S32 shape=16x8 layout=ZN | 0x68728f02 0x49c722e1 0xdacf66bb | 0x8fd386ce 0xd005bb6e 0x30bb0403}}
        2: {tiles: {T#1: S32 shape=16x8 layout=ZN | 0x3548ba0a 0x5d2d9a64 0x7a40a04f | 0xa4088c38 0xdc7e0fc9 0x97b2e6c0}}
        3: {tiles: {T#1: S32 shape=16x8 layout=ZN | 0x6addb7e3 0xe1d137f0 0x02d64a19 | 0x3cf37ce8 0xd5936bf1 0x1038790a}}
  - name: Shared, PEs apart, 2 rows of S16
    given:
      a0: 0x43a
      a1: 8
      memory: {0x438: a5a5390b8e9ca373 a5a5bebae2a47c95 a5a5, 0x456: a5a5b6e9182fe082 a5a5a5a5b464481d aa76a5a5, 0x474: a5a542192ac97b39 a5a50000a5a57acb 79bd9c2ca5a5, 0x492: a5a57dd3fe25e9dd a5a500000000a5a5 2868dfcad798a5a5}
      pes:
        1: {a0: 0x458, a1: 10}
        2: {a0: 0x476, a1: 12}
        3: {a0: 0x494, a1: 14}
    run: BSTART.TLOAD S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: S16 shape=16x16 layout=NZ | 2873 -25458 29603 | -17730 -23326 -27268}}
  - name: Shared, PEs apart, 2 rows of S8
    given:
      a0: 0x405
      memory: {0x404: a501a76aa5601948 a5000000000000a5 f2e1fca5a5349cac a50000000000a5f7 9f92a500a528980d a500000000a530da e0a50000a56762f9 a5}
      pes:
        1: {a0: 0x414, a1: 5}
        2: {a0: 0x423, a1: 6}
        3: {a0: 0x432, a1: 7}
    run: BSTART.TLOAD S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect: {tiles: {S37: S8 shape=16x32 layout=NZ pe_mask=1110 | 1 -89 106 | 96 25 72}}
  - name: CUBE, PEs apart, 2 rows of S4X2
    given:
      a0: 0x40f
      a1: 3
      memory: {0x40e: a513a4a52ba8a500 0000000000a536ad a5a598aaa5000000 0000a51caea500a5 89aba500000000a5 efa4a50000a52aab a5}
      pes:
        1: {a0: 0x41c, a1: 4}
        2: {a0: 0x429, a1: 5}
        3: {a0: 0x436, a1: 6}
    run: BSTART.TLOAD S4X2; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 pad=0 | 3 1 4 | -5 2 -8
      pes:
        1: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 pad=0 | 6 3 -3 | -8 -7 -6}}
        2: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 pad=0 | -4 1 -2 | -7 -8 -5}}
  - name: local, PEs apart, 2 rows of U64
    given:
      a1: 32
      memory: {0x460: a5a5a5a5a5a5a5a5 74adedc77e408d87 d16402686340bd26 8474fe636de8b617 a5a5a5a5a5a5a5a5 04a4da97ea8f0fc8 a112c7a15e043305 0fe102af4daa47cd a5a5a5a5a5a5a5a5 (00)*48 a5a5a5a5a5a5a5a5 07dd47bb274f2b6f dd95e2adafc667a8 c3d55432eef3625d a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 f6e12c8aa5dab4dc 3e416c8ff77117af bc93e667790d6668 a5a5a5a5a5a5a5a5 (00)*40 a5a5a5a5a5a5a5a5 75fa4189fdd86fd3 6ee2765757ec95c0 51ab3c6431c45ec8 a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 634377986fcf6fce 5d62ea43ea3876c8 7e0d9f94830f047e a5a5a5a5a5a5a5a5 (00)*32 a5a5a5a5a5a5a5a5 e8a75211eac53b3b cf94d41bd12cd0f1 56f18de1ec76242c a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 30a8e9c77c9b24ab d3c4090875c15f0d 0a4fd1ffb08f5431 a5a5a5a5a5a5a5a5}
      pes:
        1: {a0: 0x4e0, a1: 40}
        2: {a0: 0x558, a1: 48}
        3: {a0: 0x5d0, a1: 56}
    run: BSTART.TLOAD U64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1110
         | 0x878d407ec7edad74 0x26bd4063680264d1 0x17b6e86d63fe7484
         | 0xc80f8fea97daa404 0x0533045ea1c712a1 0xcd47aa4daf02e10f
      pes:
        1: {tiles: {T#1: U64 layout=ColumnMajor pe_mask=1110 | 0x6f2b4f27bb47dd07 0xa867c6afade295dd 0x5d62f3ee3254d5c3 | 0xdcb4daa58a2ce1f6 0xaf1771f78f6c413e 0x68660d7967e693bc}}
        2: {tiles: {T#1: U64 layout=ColumnMajor pe_mask=1110 | 0xd36fd8fd8941fa75 0xc095ec575776e26e 0xc85ec431643cab51 | 0xce6fcf6f98774363 0xc87638ea43ea625d 0x7e040f83949f0d7e}}
  - name: CUBE, PEs apart, 2 rows of U32
    given:
      a0: 0x444
      a1: 16
      memory: {0x440: a5a5a5a5e30e9a33 36e36b041f9ede17 a5a5a5a54510c608 f147c2e9c868f5e0 a5a5a5a5, 0x47c: a5a5a5a558c0578b 7c3f094db3aabf33 a5a5a5a5a5a5a5a5 7c3a4b7983a90574 948ec464a5a5a5a5, 0x4b8: a5a5a5a5606a1ffe 16422235d4efeb91 a5a5a5a500000000 a5a5a5a5ed7eca18 8e620dce6631865b a5a5a5a5, 0x4f4: a5a5a5a5dda6c613 40ffd62004ad728d a5a5a5a5, 0x510: a5a5a5a519e94621 ee07bb8ded268d2d a5a5a5a5}
      pes:
        1: {a0: 0x480, a1: 20}
        2: {a0: 0x4bc, a1: 24}
        3: {a0: 0x4f8, a1: 28}
    run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=1110 pad=0
         | 0x339a0ee3 0x046be336 0x17de9e1f
         | 0x08c61045 0xe9c247f1 0xe0f568c8
      pes:
        1: {tiles: {T#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=1110 pad=0 | 0x8b57c058 0x4d093f7c 0x33bfaab3 | 0x794b3a7c 0x7405a983 0x64c48e94}}
        2: {tiles: {T#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=1110 pad=0 | 0xfe1f6a60 0x35224216 0x91ebefd4 | 0x18ca7eed 0xce0d628e 0x5b863166}}
  - name: CUBE, PEs apart, 2 rows of U16
    given:
      a0: 0x41e
      a1: 8
      memory: {0x41c: a5a531c89faae9de a5a5b44b521c4f3b a5a5, 0x43a: a5a510d929e0e089 a5a5a5a5c86a1017 9410a5a5, 0x458: a5a51247c8cef5ea a5a50000a5a57f9c 7c4647d6a5a5, 0x476: a5a5e2d7426cfcbe a5a500000000a5a5 1b75f95819c5a5a5}
      pes:
        1: {a0: 0x43c, a1: 10}
        2: {a0: 0x45a, a1: 12}
        3: {a0: 0x478, a1: 14}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=1100 pad=0 | 51249 43679 57065 | 19380 7250 15183
      pes:
        1: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=1100 pad=0 | 55568 57385 35296 | 27336 5904 4244}}
  - name: Shared, PEs apart, 4 rows of U8
    given:
      a0: 0x409
      a1: 18
      memory: {0x408: a54740c4b5414427 4740c4b541442747 40c4a5dbd4bea13a 5034dbd4bea13a50 34dbd4bea57d6ec3 a05340987d6ec3a0 5340987d6ec3a5b3 0eaa3e70c58db30e aa3e70c58db30eaa a500000000000000 0000000000a53f6d 64e2f436cc3f6d64 e2f436cc3f6d64a5 a508b2b792692862 08b2b79269286208 b2b7a5a55c450810 dd82ca5c450810dd 82ca5c4508a5a572 cdb4a4c0cb8172cd b4a4c0cb8172cdb4 a500000000000000 0000a5698d3f68d0 bddb698d3f68d0bd db698d3fa500a546 c310a68b900f46c3 10a68b900f46c310 a500a5cee318520c 9fe4cee318520c9f e4cee318a500a515 a0834d9971a115a0 834d9971a115a083 a5000000000000a5 03d550485b01c903 d550485b01c903d5 50a50000a5d371fd 7d35236ad371fd7d 35236ad371fda500 00a556c6c812922f c456c6c812922fc4 56c6c8a50000a546 b35dade459dd46b3 5dade459dd46b35d a5}
      pes:
        1: {a0: 0x45e, a1: 19}
        2: {a0: 0x4b3, a1: 20}
        3: {a0: 0x508, a1: 21}
    run: BSTART.TLOAD U8; C.B.DIMI 17, 4, 32; B.IOR a0, a1; B.IOS mask=1110, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U8 pe_mask=1110 valid=4x17 repeat
         | 71 64 196 181 65 68 39
         | 8 178 183 146 105 40 98
         | 206 227 24 82 12 159 228
         | _*7
  - name: CUBE, PEs apart, 2 rows of U4X2
    given:
      a0: 0x417
      a1: 3
      memory: {0x416: a5aba8a55ca2a500 0000000000a5dca5 a5a536aba5000000 0000a5c8a7a500a5 d2aea500000000a5 2daba50000a5afae a5}
      pes:
        1: {a0: 0x424, a1: 4}
        2: {a0: 0x431, a1: 5}
        3: {a0: 0x43e, a1: 6}
    run: BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 pad=0 | 11 10 8 | 12 5 2
      pes:
        1: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 pad=0 | 12 13 5 | 6 3 11}}
        2: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 pad=0 | 8 12 7 | 2 13 14}}
  - name: Shared, PEs apart, 16 rows of U32
    given:
      a0: 0x40c
      a1: 68
      memory_size: 8192
      memory: {0x408: (a5a5a5a59ee287d5 (37a37e8a0c368ef7 6a5ec86feec33649 a6e0b68de42fc20d 9ee287d5)*2 37a37e8aa5a5a5a5 (feb953896074add1 762f5113a54ecf55 00920f18b4254814 f91b0ee5)*2 feb953896074add1 a5a5a5a537f85665 (cb310bc7b36880e4 3b23b93c5619a0ae 81cd1d6b68948778 37f85665)*2 cb310bc7a5a5a5a5 (53de8a660e9bc58c 456dbec493630e19 2540916c765e6e84 702a70ca)*2 53de8a660e9bc58c a5a5a5a57cf581ae (d59d34a71fc296a4 e9bc1fc3b4c60087 d831840518ff8cc3 7cf581ae)*2 d59d34a7)*3 a5a5a5a59ee287d5 (37a37e8a0c368ef7 6a5ec86feec33649 a6e0b68de42fc20d 9ee287d5)*2 37a37e8aa5a5a5a5 (00)*192 (a5a5a5a57ce98c5d (e117eb620a983a4a 2ea0199ad4801498 3ed21c8156f64169 7ce98c5d)*2 e117eb62a5a5a5a5 a5a5a5a53c3b5c3a (58cbcf702139fd8c 821c22774019f9fb 42acb752de188fa7 3c3b5c3a)*2 58cbcf70a5a5a5a5 a5a5a5a543cab1c3 (39e81ed4934f083e 3926203260f65f3f c91624c244a3538a 43cab1c3)*2 39e81ed4a5a5a5a5 a5a5a5a541553d9e (3241c5caef9c66e9 383903a11e7f8fc1 42d72082fb36cb91 41553d9e)*2 3241c5caa5a5a5a5 a5a5a5a5dda93026 (dd596e705e803490 1c20c64603a9296b 1a34b073c86d371e dda93026)*2 dd596e70a5a5a5a5)*3 a5a5a5a57ce98c5d (e117eb620a983a4a 2ea0199ad4801498 3ed21c8156f64169 7ce98c5d)*2 e117eb62a5a5a5a5 (00)*132 (a5a5a5a517b16320 (134d571b726ac675 9bc0d3d999a99367 b7d6de923861415d 17b16320)*2 134d571ba5a5a5a5 00000000a5a5a5a5 (59f9c13067e8b7d1 bcfd9a75eabafdc4 3d4dc160cd75f818 16d2c1ef)*2 59f9c13067e8b7d1 a5a5a5a500000000 a5a5a5a5b40a8cb7 (551284a45d58f05a 5662fb0c1788032e afb7342dd5c91ee0 b40a8cb7)*2 551284a4a5a5a5a5 00000000a5a5a5a5 (bfdeca9070abe668 cb49ac0cca966b87 daa685dfc7f5f24e c0ffd29f)*2 bfdeca9070abe668 a5a5a5a500000000 a5a5a5a521db58ad (f9250c7024010606 0183f5b76b8d3720 8cb67ed5a83a5fad 21db58ad)*2 f9250c70a5a5a5a5 00000000)*3 a5a5a5a517b16320 (134d571b726ac675 9bc0d3d999a99367 b7d6de923861415d 17b16320)*2 134d571ba5a5a5a5 (00)*72 (a5a5a5a53be182d2 (5aad57fb2950a3d8 f73dbea95ea01fa6 b6f7a9b09232e304 3be182d2)*2 5aad57fba5a5a5a5 0000000000000000 a5a5a5a5aabac2db (5e44be45f6fe18fc 9b694d0f76d416d6 e9119c8f14a20aae aabac2db)*2 5e44be45a5a5a5a5 0000000000000000 a5a5a5a597726374 (0f4bdbfd23ecf15d 8a6358c732885791 b5dee8ed3d50ef4f 97726374)*2 0f4bdbfda5a5a5a5 0000000000000000 a5a5a5a548b29459 (e3944d5ea80c7554 c1babda64e3b3b98 098e6172a3d1f643 48b29459)*2 e3944d5ea5a5a5a5 0000000000000000 a5a5a5a5eea6aa92 (3c1aca089f6ceb5b ea5344141e39baf8 df87c0709f4c7d41 eea6aa92)*2 3c1aca08a5a5a5a5 0000000000000000)*3 a5a5a5a53be182d2 (5aad57fb2950a3d8 f73dbea95ea01fa6 b6f7a9b09232e304 3be182d2)*2 5aad57fba5a5a5a5}
      pes:
        1: {a0: 0x910, a1: 72}
        2: {a0: 0xe14, a1: 76}
        3: {a0: 0x1318, a1: 80}
    run: BSTART.TLOAD U32; B.DATR ND2ZN, Zero; C.B.DIMI 16, 16, 16; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: U32 layout=ZN valid=16x16 repeat
         | 0xd587e29e 0x8a7ea337 0xf78e360c 0x6fc85e6a 0x981480d4 0x811cd23e 0x6941f656 0x5d8ce97c 0x1b574d13 0x75c66a72 0xd9d3c09b 0x6793a999 0xb0a9f7b6 0x04e33292 0xd282e13b 0xfb57ad5a
         | 0x8953b9fe 0xd1ad7460 0x13512f76 0x55cf4ea5 0xfbf91940 0x52b7ac42 0xa78f18de 0x3a5c3b3c 0xd1b7e867 0x759afdbc 0xc4fdbaea 0x60c14d3d 0x8f9c11e9 0xae0aa214 0xdbc2baaa 0x45be445e
         | 0x6556f837 0xc70b31cb 0xe48068b3 0x3cb9233b 0x3f5ff660 0xc22416c9 0x8a53a344 0xc3b1ca43 0xa4841255 0x5af0585d 0x0cfb6256 0x2e038817 0xede8deb5 0x4fef503d 0x74637297 0xfddb4b0f
         | 0x668ade53 0x8cc59b0e 0xc4be6d45 0x190e6393 0xc18f7f1e 0x8220d742 0x91cb36fb 0x9e3d5541 0x68e6ab70 0x0cac49cb 0x876b96ca 0xdf85a6da 0x72618e09 0x43f6d1a3 0x5994b248 0x5e4d94e3
         | 0xae81f57c 0xa7349dd5 0xa496c21f 0xc31fbce9 0x6b29a903 0x73b0341a 0x1e376dc8 0x2630a9dd 0x700c25f9 0x06060124 0xb7f58301 0x20378d6b 0x70c087df 0x417d4c9f 0x92aaa6ee 0x08ca1a3c
  - name: local, PEs apart, 19 rows of U32
    given:
      a0: 0x44c
      a1: 80
      memory_size: 8192
      memory: {0x448: (a5a5a5a5785d1fdf (e8c7e9b6b39fd8c4 d1032cf15ee10121 e9e8175f76e59242 785d1fdf)*2 e8c7e9b6b39fd8c4 d1032cf15ee10121 a5a5a5a5c11c3e69 (44cd2caa8e364cdb a5681b0d3485f161 7714fb2825e927bd c11c3e69)*2 44cd2caa8e364cdb a5681b0d3485f161 a5a5a5a5206fb4f9 (8c5fe2687b5381b4 20ca19cf3af8bf81 bfa0836922a355c5 206fb4f9)*2 8c5fe2687b5381b4 20ca19cf3af8bf81 a5a5a5a5dae3ba45 (5a4af92948003203 f1f7ff8d3bf9e16e 49bc218f7444ef6d dae3ba45)*2 5a4af92948003203 f1f7ff8d3bf9e16e a5a5a5a5b02cf190 (370eede4ad26676c 62e44666142ca436 785da2a4b82d4f37 b02cf190)*2 370eede4ad26676c 62e44666142ca436)*3 a5a5a5a5785d1fdf (e8c7e9b6b39fd8c4 d1032cf15ee10121 e9e8175f76e59242 785d1fdf)*2 e8c7e9b6b39fd8c4 d1032cf15ee10121 a5a5a5a5c11c3e69 (44cd2caa8e364cdb a5681b0d3485f161 7714fb2825e927bd c11c3e69)*2 44cd2caa8e364cdb a5681b0d3485f161 a5a5a5a5206fb4f9 (8c5fe2687b5381b4 20ca19cf3af8bf81 bfa0836922a355c5 206fb4f9)*2 8c5fe2687b5381b4 20ca19cf3af8bf81 a5a5a5a5dae3ba45 (5a4af92948003203 f1f7ff8d3bf9e16e 49bc218f7444ef6d dae3ba45)*2 5a4af92948003203 f1f7ff8d3bf9e16e a5a5a5a500000000 (00)*224 (a5a5a5a5a79be4af (d723493103096b19 11b302ea623d652e 50ba3cb07263e5b6 a79be4af)*2 d723493103096b19 11b302ea623d652e a5a5a5a5a5a5a5a5 (c9460dac392f0994 300418b992ec8fc5 27e88f57066ee208 0ca087fa)*2 c9460dac392f0994 300418b992ec8fc5 27e88f57a5a5a5a5 a5a5a5a58a388ac6 (6c3883ebb4863561 e39636df7ae43e09 60b669cdfaf10722 8a388ac6)*2 6c3883ebb4863561 e39636df7ae43e09 a5a5a5a5a5a5a5a5 (fc000e97a84a0b7f 0b0daba92d12ad70 eac2333d4feff6d1 02a8ef60)*2 fc000e97a84a0b7f 0b0daba92d12ad70 eac2333da5a5a5a5 a5a5a5a530ba75ba (c3a7d76ed6babed7 0955723e94e11613 c3d31c36a1b97e71 30ba75ba)*2 c3a7d76ed6babed7 0955723e94e11613 a5a5a5a5)*3 a5a5a5a5a79be4af (d723493103096b19 11b302ea623d652e 50ba3cb07263e5b6 a79be4af)*2 d723493103096b19 11b302ea623d652e a5a5a5a5a5a5a5a5 (c9460dac392f0994 300418b992ec8fc5 27e88f57066ee208 0ca087fa)*2 c9460dac392f0994 300418b992ec8fc5 27e88f57a5a5a5a5 a5a5a5a58a388ac6 (6c3883ebb4863561 e39636df7ae43e09 60b669cdfaf10722 8a388ac6)*2 6c3883ebb4863561 e39636df7ae43e09 a5a5a5a5a5a5a5a5 (fc000e97a84a0b7f 0b0daba92d12ad70 eac2333d4feff6d1 02a8ef60)*2 fc000e97a84a0b7f 0b0daba92d12ad70 eac2333da5a5a5a5 (00)*156 (a5a5a5a5d5d01e89 (c26b589a2b0bfacb 48408fbf5ea20ae0 71f4cf2841641a06 d5d01e89)*2 c26b589a2b0bfacb 48408fbf5ea20ae0 a5a5a5a500000000 a5a5a5a579399263 (08c44f6444adcd43 d3649a0eceeacef3 911beaa7fb51eddd 79399263)*2 08c44f6444adcd43 d3649a0eceeacef3 a5a5a5a500000000 a5a5a5a542b3518b (cca936c29b289a38 9d041cb92ea2fefc 197ed41fbb412a10 42b3518b)*2 cca936c29b289a38 9d041cb92ea2fefc a5a5a5a500000000 a5a5a5a5e3d1c66a (a573340de61201c4 e3e1c919469080ff 6eed42bcc7ee91a9 e3d1c66a)*2 a573340de61201c4 e3e1c919469080ff a5a5a5a500000000 a5a5a5a52867b495 (58c3f16c8159b6cd ce0114cd76336098 42a63cc58a2c931f 2867b495)*2 58c3f16c8159b6cd ce0114cd76336098 a5a5a5a500000000)*3 a5a5a5a5d5d01e89 (c26b589a2b0bfacb 48408fbf5ea20ae0 71f4cf2841641a06 d5d01e89)*2 c26b589a2b0bfacb 48408fbf5ea20ae0 a5a5a5a500000000 a5a5a5a579399263 (08c44f6444adcd43 d3649a0eceeacef3 911beaa7fb51eddd 79399263)*2 08c44f6444adcd43 d3649a0eceeacef3 a5a5a5a500000000 a5a5a5a542b3518b (cca936c29b289a38 9d041cb92ea2fefc 197ed41fbb412a10 42b3518b)*2 cca936c29b289a38 9d041cb92ea2fefc a5a5a5a500000000 a5a5a5a5e3d1c66a (a573340de61201c4 e3e1c919469080ff 6eed42bcc7ee91a9 e3d1c66a)*2 a573340de61201c4 e3e1c919469080ff a5a5a5a500000000 (00)*80 (a5a5a5a5869b4a25 (6994a1d3dd97718a 6611e9174b519bb3 c6cf027f2654ad05 869b4a25)*2 6994a1d3dd97718a 6611e9174b519bb3 a5a5a5a500000000 00000000a5a5a5a5 (6784a6916edfda44 4680e2374fb77a85 6e6b771b9ad3ab9c 1b5c50fe)*2 6784a6916edfda44 4680e2374fb77a85 6e6b771ba5a5a5a5 0000000000000000 a5a5a5a5c3ea6ee2 (6072f55cc2bcbf05 d3e8f868f87b36a1 6d7bc02a56ed3884 c3ea6ee2)*2 6072f55cc2bcbf05 d3e8f868f87b36a1 a5a5a5a500000000 00000000a5a5a5a5 (631fd96cec05efff 47a8b3bc4cd61889 fbfdbdb53153ecc9 9c2e2316)*2 631fd96cec05efff 47a8b3bc4cd61889 fbfdbdb5a5a5a5a5 0000000000000000 a5a5a5a5b461ba99 (dd9085920a5f3663 fc76c96024a47c4a a961417d83cfa64b b461ba99)*2 dd9085920a5f3663 fc76c96024a47c4a a5a5a5a500000000 00000000)*3 a5a5a5a5869b4a25 (6994a1d3dd97718a 6611e9174b519bb3 c6cf027f2654ad05 869b4a25)*2 6994a1d3dd97718a 6611e9174b519bb3 a5a5a5a500000000 00000000a5a5a5a5 (6784a6916edfda44 4680e2374fb77a85 6e6b771b9ad3ab9c 1b5c50fe)*2 6784a6916edfda44 4680e2374fb77a85 6e6b771ba5a5a5a5 0000000000000000 a5a5a5a5c3ea6ee2 (6072f55cc2bcbf05 d3e8f868f87b36a1 6d7bc02a56ed3884 c3ea6ee2)*2 6072f55cc2bcbf05 d3e8f868f87b36a1 a5a5a5a500000000 00000000a5a5a5a5 (631fd96cec05efff 47a8b3bc4cd61889 fbfdbdb53153ecc9 9c2e2316)*2 631fd96cec05efff 47a8b3bc4cd61889 fbfdbdb5a5a5a5a5}
      pes:
        1: {a0: 0xb24, a1: 84}
        2: {a0: 0x11fc, a1: 88}
        3: {a0: 0x18d4, a1: 92}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 19, 19, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: U32 layout=ColumnMajor valid=19x19 repeat
         | 0xdf1f5d78 0xb6e9c7e8 0xc4d89fb3 0xf12c03d1 0x2101e15e 0x5f17e8e9 0x4292e576
         | 0x693e1cc1 0xaa2ccd44 0xdb4c368e 0x0d1b68a5 0x61f18534 0x28fb1477 0xbd27e925
         | 0xf9b46f20 0x68e25f8c 0xb481537b 0xcf19ca20 0x81bff83a 0x6983a0bf 0xc555a322
         | 0x45bae3da 0x29f94a5a 0x03320048 0x8dfff7f1 0x6ee1f93b 0x8f21bc49 0x6def4474
         | 0x90f12cb0 0xe4ed0e37 0x6c6726ad 0x6646e462 0x36a42c14 0xa4a25d78 0x374f2db8
      pes:
        1: {tiles: {T#1: U32 layout=ColumnMajor valid=19x19 repeat | 0xafe49ba7 0x314923d7 0x196b0903 0xea02b311 0x2e653d62 0xb03cba50 0xb6e56372 | 0xac0d46c9 0x94092f39 0xb9180430 0xc58fec92 0x578fe827 0x08e26e06 0xfa87a00c | 0xc68a388a 0xeb83386c 0x613586b4 0xdf3696e3 0x093ee47a 0xcd69b660 0x2207f1fa | 0x970e00fc 0x7f0b4aa8 0xa9ab0d0b 0x70ad122d 0x3d33c2ea 0xd1f6ef4f 0x60efa802 | 0xba75ba30 0x6ed7a7c3 0xd7bebad6 0x3e725509 0x1316e194 0x361cd3c3 0x717eb9a1}}
        2: {tiles: {T#1: U32 layout=ColumnMajor valid=19x19 repeat | 0x891ed0d5 0x9a586bc2 0xcbfa0b2b 0xbf8f4048 0xe00aa25e 0x28cff471 0x061a6441 | 0x63923979 0x644fc408 0x43cdad44 0x0e9a64d3 0xf3ceeace 0xa7ea1b91 0xdded51fb | 0x8b51b342 0xc236a9cc 0x389a289b 0xb91c049d 0xfcfea22e 0x1fd47e19 0x102a41bb | 0x6ac6d1e3 0x0d3473a5 0xc40112e6 0x19c9e1e3 0xff809046 0xbc42ed6e 0xa991eec7 | 0x95b46728 0x6cf1c358 0xcdb65981 0xcd1401ce 0x98603376 0xc53ca642 0x1f932c8a}}
        3: {tiles: {T#1: U32 layout=ColumnMajor valid=19x19 repeat | 0x254a9b86 0xd3a19469 0x8a7197dd 0x17e91166 0xb39b514b 0x7f02cfc6 0x05ad5426 | 0x91a68467 0x44dadf6e 0x37e28046 0x857ab74f 0x1b776b6e 0x9cabd39a 0xfe505c1b | 0xe26eeac3 0x5cf57260 0x05bfbcc2 0x68f8e8d3 0xa1367bf8 0x2ac07b6d 0x8438ed56 | 0x6cd91f63 0xffef05ec 0xbcb3a847 0x8918d64c 0xb5bdfdfb 0xc9ec5331 0x16232e9c | 0x99ba61b4 0x928590dd 0x63365f0a 0x60c976fc 0x4a7ca424 0x7d4161a9 0x4ba6cf83}}
  - name: Shared, PEs apart, 61 rows of U32
    given:
      a0: 0x42c
      a1: 80
      memory_size: 32768
      memory: {0x428: (a5a5a5a562f5d422 (981389931d9a605c d183611891aa6212 61366e15608cb6af 62f5d422)*2 981389931d9a605c d183611891aa6212 a5a5a5a5b49ebca4 (eacca93c86035ace f74ed6b91ee0c6a0 e33c1ccc15cdfc5a b49ebca4)*2 eacca93c86035ace f74ed6b91ee0c6a0 a5a5a5a5fc37a542 (b2e38607e13f7675 66890fc3d00f7020 87141993d6bf8bd3 fc37a542)*2 b2e38607e13f7675 66890fc3d00f7020 a5a5a5a5b3c37a17 (640bf451cd952b83 c18a18a202aaf225 647f949d3eed57c7 b3c37a17)*2 640bf451cd952b83 c18a18a202aaf225 a5a5a5a5207eae34 (fb1d7c7a4bdb89bc c7c48407be91c293 49ede61cb995efb0 207eae34)*2 fb1d7c7a4bdb89bc c7c48407be91c293)*12 a5a5a5a562f5d422 (981389931d9a605c d183611891aa6212 61366e15608cb6af 62f5d422)*2 981389931d9a605c d183611891aa6212 a5a5a5a500000000 (00)*728 (a5a5a5a5675c7454 (5bffef1564c027eb d5333efd4e1ffaf0 d9cdbda1d63797fe 675c7454)*2 5bffef1564c027eb d5333efd4e1ffaf0 a5a5a5a5a5a5a5a5 (8ebcd6e7c1945ddd 62df1fa2b1d9cd05 01aaa7a09d3b32c8 8c998103)*2 8ebcd6e7c1945ddd 62df1fa2b1d9cd05 01aaa7a0a5a5a5a5 a5a5a5a577c45fb9 (960ec174ba0d8e33 a47a0351864d66f0 9409fa5376abfbd9 77c45fb9)*2 960ec174ba0d8e33 a47a0351864d66f0 a5a5a5a5a5a5a5a5 (5d768699e0e5c14c e69e314c13ceb8a4 a7ca14b82be94c88 013ac52d)*2 5d768699e0e5c14c e69e314c13ceb8a4 a7ca14b8a5a5a5a5 a5a5a5a562117f01 (b60ff7f878c860bf 431b7db13f5d301a 67d221020b568958 62117f01)*2 b60ff7f878c860bf 431b7db13f5d301a a5a5a5a5)*12 a5a5a5a5675c7454 (5bffef1564c027eb d5333efd4e1ffaf0 d9cdbda1d63797fe 675c7454)*2 5bffef1564c027eb d5333efd4e1ffaf0 a5a5a5a500000000 (00)*488 (a5a5a5a59c93e570 (7177d16cc182feee fd79548a644cde53 740cb4481ab32cad 9c93e570)*2 7177d16cc182feee fd79548a644cde53 a5a5a5a500000000 a5a5a5a51ab17391 (72314778dd773f9e 26be7d29a1b53ea2 011500a7b2c59d59 1ab17391)*2 72314778dd773f9e 26be7d29a1b53ea2 a5a5a5a500000000 a5a5a5a5e1c0a9c2 (7029544856031fe4 f9f75579045e1dfc b2822b6df6a130ce e1c0a9c2)*2 7029544856031fe4 f9f75579045e1dfc a5a5a5a500000000 a5a5a5a55f0abb40 (836dc54ef9e6d4e5 a378d0fc5f3dfdda a50e98a3f11f4e9c 5f0abb40)*2 836dc54ef9e6d4e5 a378d0fc5f3dfdda a5a5a5a500000000 a5a5a5a54fbff974 (8cf104d46e9aa152 c7f1c7fd60a530c5 9dfd03995bebd776 4fbff974)*2 8cf104d46e9aa152 c7f1c7fd60a530c5 a5a5a5a500000000)*12 a5a5a5a59c93e570 (7177d16cc182feee fd79548a644cde53 740cb4481ab32cad 9c93e570)*2 7177d16cc182feee fd79548a644cde53 a5a5a5a500000000 (00)*248 (a5a5a5a5df6c0a3f (0a6b0333f5e5b4c7 85839efd05a0e799 8ff3d0f8805060bb df6c0a3f)*2 0a6b0333f5e5b4c7 85839efd05a0e799 a5a5a5a500000000 00000000a5a5a5a5 (afda981454a2b2c3 8a1a2617ccf71e85 9a37677b047848c8 fa510b72)*2 afda981454a2b2c3 8a1a2617ccf71e85 9a37677ba5a5a5a5 0000000000000000 a5a5a5a5444629ee (3c065638a2b6fb1f fefab6f113df3b81 a51515d5314ffd26 444629ee)*2 3c065638a2b6fb1f fefab6f113df3b81 a5a5a5a500000000 00000000a5a5a5a5 (440256581de82f15 70ee7c921cd00ca8 23d87f0a53c4f7c7 53b76c6c)*2 440256581de82f15 70ee7c921cd00ca8 23d87f0aa5a5a5a5 0000000000000000 a5a5a5a51704b60b (87c2c6e3efae7ef8 08e168fbd751de9d e9e76118522011cc 1704b60b)*2 87c2c6e3efae7ef8 08e168fbd751de9d a5a5a5a500000000 00000000)*12 a5a5a5a5df6c0a3f (0a6b0333f5e5b4c7 85839efd05a0e799 8ff3d0f8805060bb df6c0a3f)*2 0a6b0333f5e5b4c7 85839efd05a0e799 a5a5a5a5}
      pes:
        1: {a0: 0x1a1c, a1: 84}
        2: {a0: 0x300c, a1: 88}
        3: {a0: 0x45fc, a1: 92}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 19, 61, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: U32 layout=ColumnMajor valid=61x19 repeat
         | 0x22d4f562 0x93891398 0x5c609a1d 0x186183d1 0x1262aa91 0x156e3661 0xafb68c60 0x22d4f562 0x15efff5b 0xeb27c064 0xfd3e33d5 0xf0fa1f4e 0xa1bdcdd9 0xfe9737d6 0x54745c67 0x15efff5b 0xeefe82c1 0x8a5479fd 0x53de4c64
         | 0xa4bc9eb4 0x3ca9ccea 0xce5a0386 0xb9d64ef7 0xa0c6e01e 0xcc1c3ce3 0x5afccd15 0xa4bc9eb4 0xdd5d94c1 0xa21fdf62 0x05cdd9b1 0xa0a7aa01 0xc8323b9d 0x0381998c 0xe7d6bc8e 0xdd5d94c1 0x9e3f77dd 0x297dbe26 0xa23eb5a1
         | 0x42a537fc 0x0786e3b2 0x75763fe1 0xc30f8966 0x20700fd0 0x93191487 0xd38bbfd6 0x42a537fc 0x74c10e96 0x338e0dba 0x51037aa4 0xf0664d86 0x53fa0994 0xd9fbab76 0xb95fc477 0x74c10e96 0xe41f0356 0x7955f7f9 0xfc1d5e04
         | 0x177ac3b3 0x51f40b64 0x832b95cd 0xa2188ac1 0x25f2aa02 0x9d947f64 0xc757ed3e 0x177ac3b3 0x4cc1e5e0 0x4c319ee6 0xa4b8ce13 0xb814caa7 0x884ce92b 0x2dc53a01 0x9986765d 0x4cc1e5e0 0xe5d4e6f9 0xfcd078a3 0xdafd3d5f
         | 0x34ae7e20 0x7a7c1dfb 0xbc89db4b 0x0784c4c7 0x93c291be 0x1ce6ed49 0xb0ef95b9 0x34ae7e20 0xf8f70fb6 0xbf60c878 0xb17d1b43 0x1a305d3f 0x0221d267 0x5889560b 0x017f1162 0xf8f70fb6 0x52a19a6e 0xfdc7f1c7 0xc530a560
