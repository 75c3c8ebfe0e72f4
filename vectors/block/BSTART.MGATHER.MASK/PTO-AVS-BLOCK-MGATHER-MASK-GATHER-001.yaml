id: PTO-AVS-BLOCK-MGATHER-MASK-GATHER-001
summary: MGATHER.MASK gives each valid lane the address that its index names
instruction: BSTART.MGATHER.MASK
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: b7c221076c1a43ac}
      tiles:
        T#1: {dtype: U32, shape: [32, 1], rows: [4]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 1], rows: [0x0721c2b7], pad: 0}
  - name: a whole tile
    given:
      a0: 0x4cc
      memory: {0x4cc: 1d498eac9be7a3ed dbbe576e69447d78 2f8f1852361dc79b 09b6bcc1958a2c20 ff7fd44afba2941d d678c57df5596267 6085f5b076c93771 71aeaa6a2ba62379 5dfab58b2b344a25 c72102a32ebe6198 eecf952238b2c3c9 960f6bb19581f337 c417c7bd585a32f1 26bcfb4f288ba8b1 0d7df0af6c03e7a3 a738cad8580ec659 a1243f0ebe7c5191 71c7f0d3}
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [44 4 104 124 100 20 128 68, 132 84 96 8 56 36 60 120, 16 72 48 40 108 12 88 24, 28 116 32 64 76 0 92 80]}
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 1 0 1 0 1, 0 1 0 1 0 1 0 1, 0 1 0 1 0 1 0 1, 0 1 0 1 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [4, 8], rows: [0 0xeda3e79b 0 0x59c60e58 0 0x9bc71d36 0 0x254a342b, 0 0xc9c3b238 0 0x6e57bedb 0 0x1d94a2fb 0 0xd8ca38a7, 0 0xa30221c7 0 0x7dc578d6 0 0x787d4469 0 0xc1bcb609, 0 0xa3e7036c 0 0x8bb5fa5d 0 0xac8e491d 0 0x2295cfee]}
  - name: every row of a 4 KiB tile
    given:
      a0: 0x423
      memory: {0x423: ab46000000000000 d3d8000000000000 323f000000000000 7eaa000000000000 33b6000000000000 1d51000000000000 afac000000000000 4085000000000000 2b7e000000000000 b6b3000000000000 abc6000000000000 3794000000000000 022b000000000000 8b40000000000000 cbf4000000000000 5bb1000000000000 1788000000000000 fd93000000000000 3a02000000000000 2f47000000000000 1c34000000000000 4418000000000000 82de000000000000 4e90000000000000 ba95000000000000 c038000000000000 9894000000000000 610f000000000000 47a9000000000000 05b5000000000000 939d000000000000 6622}
      tiles:
        T#1: {dtype: U32, shape: [64, 4], valid: [64, 4], cycle: 0 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248}
        U#1: {dtype: PRED, shape: [64, 64], valid: [64, 4], cycle: 0 1}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<4KB>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [64, 64], valid: [64, 4], cycle: 0 211 0 126 0 29 0 64 0 182 0 55 0 139 0 91 0 253 0 47 0 68 0 78 0 192 0 97 0 5 0 102, pad: 0}
  - name: the last PE alone
    given:
      a0: 0x422
      memory: {0x422: a7445eea005da0cc 17066e602022}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [2 6 8, 4 10 0]}
        U#1: {dtype: PRED, shape: [2, 4], rows: [0 1 0, 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], pe_mask: 0001, rows: [0 52384 0, 23808 0 17575], pad: 0}
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: 736da2290dd1611b c0a9ab614d29}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [6 0 2 10]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1*4]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [7009 28019 10658 25003], pad: 0}
- rule: Every element that is not loaded is defined, and holds the pad value
  given:
    tiles:
      U#1: {dtype: PRED, shape: [2, 4], rows: [0 1 0, 1 0 1]}
  cases:
  - name: Max, FP16
    given:
      a0: 0x416
      memory: {0x416: 017c31edbf3607d7 fd95c61ab7d0c102 cf10}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [14 12 6, 0 8 2]}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, shape: [16, 4], rows: [65504 0xd0b7 65504, snan 65504 -5316], pad: 65504}
  - name: Min, BF16
    given:
      a0: 0x446
      memory: {0x446: 817f900c2bab9c26 ebdad4f574109994 a9cb}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [14 8 6, 12 0 4]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, shape: [16, 4], rows: [0xff7f 0xdaeb 0xff7f, 0x1074 0xff7f 0xab2b], pad: 0xff7f}
  - name: Max, S8
    given:
      a0: 0x437
      memory: {0x437: 2695f1cd9479d080 99}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [4 2 7, 0 5 1]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, shape: [32, 4], rows: [127 -15 127, 38 127 -107], pad: 127}
  - name: Min, S16
    given:
      a0: 0x446
      memory: {0x446: 4ea4ffbf1c534794 b9d4b731fad15b60 0675}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [8 0 4, 14 10 2]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [16, 4], rows: [-32768 -23474 -32768, 24667 -32768 -16385], pad: -32768}
  - name: Max, U16
    given:
      a0: 0x406
      memory: {0x408: 9b6b8a87dd9a1e17 e401e9374da220ae}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [14 2 6, 10 12 4]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [65535 27547 65535, 484 65535 34698], pad: 65535}
  - name: Null
    given:
      a0: 0x466
      memory: {0x468: 5a82ef006735f017 95aa8f2893c053aa}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [4 12 2, 14 10 6]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Null
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [any 10383 any, 49299 any 13671], pad: any}
  - name: no B.DATR
    given:
      a0: 0x466
      memory: {0x468: 5a82ef006735f017 95aa8f2893c053aa}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [4 12 2, 14 10 6]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [any 10383 any, 49299 any 13671], pad: any}
- rule: An index of any integer type is used at its full width
  given:
    tiles:
      U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: 126800bc7a}
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [255 252]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [64, 2], rows: [188 18], pad: 0}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: 6d175ee50000bfe6 9020}
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [65535 65529]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [32, 2], rows: [59071 5997], pad: 0}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 56c59da330d78c4a 0000000008ae1fff 984218e9}
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [0xffffffff 0xfffffff3]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], rows: [0xff1fae08 0xa39dc556], pad: 0}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: 352386c5b06600af 65b1380abfe233d7, 0x440: 1ea6c9880a77cb2d 56c2824a309dd848}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0xffffffffffffffff 0xffffffffffffffe7]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, shape: [8, 2], rows: [0x2dcb770a88c9a61e 0xaf0066b0c5862335], pad: 0}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: 2bf1006119}
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [127 124]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, shape: [64, 2], rows: [97 43], pad: 0}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: 5d919fe100007bec ba02}
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [32767 32761]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [32, 2], rows: [-4997 -28323], pad: 0}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x434: bc8d67b30ae3c62d 00000000881eca79 ec3524b7}
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [0x7fffffff 0x7ffffff3]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], rows: [0x79ca1e88 0xb3678dbc], pad: 0}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x428: a8b01a913dd77900 e5e67fc97303285b, 0x440: cae6c0cbe13b78db bd72431598347b61}
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, shape: [8, 2], rows: [0xdb783be1cbc0e6ca 0x0079d73d911ab0a8], pad: 0}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: 29aec1e5c5a025de}
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [1025 1029]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [32, 2], rows: [44585 41157], pad: 0}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: 0bd7c1a71619963a}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0x0000010000000004 0x0000010000000000]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [32, 2], rows: [6422 55051], pad: 0}
- rule: An address has 64 bits
  tags: [memory-bound]
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: f17a5c5e}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0 0x0000000100000002]}
        U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  given:
    a0: 0x410
    tiles:
      U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
  cases:
  - name: S8 on both sides of the base
    given:
      memory: {0x408: dc9f, 0x418: 7f01}
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, shape: [64, 2], rows: [-36 127], pad: 0}
  - name: S16 on both sides of the base
    given:
      memory: {0x408: 05315230, 0x418: 34c8cee3}
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [32, 2], rows: [12549 -14284], pad: 0}
  - name: S32 on both sides of the base
    given:
      memory: {0x408: dda6765087ea8728, 0x418: ac05b911def8a759}
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], rows: [0x5076a6dd 0x11b905ac], pad: 0}
  - name: S64 on both sides of the base
    given:
      memory: {0x408: 8855174251ff01f9 6c7d2ff82c8beb0c 13b8bbfd8ab5ad5d cd4144d9a511eed3}
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, shape: [8, 2], rows: [0xf901ff5142175588 0x5dadb58afdbbb813], pad: 0}
