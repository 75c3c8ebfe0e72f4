id: PTO-AVS-BLOCK-MGATHER-CAS-FAULT-001
summary: "BSTART.MGATHER.CAS: lane faults, rollback"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given: {a0: 0x400, tiles: {T#1: U32 pe_mask=0001 | 4, U#1: U16 pe_mask=0001 | 47068, M#1: U16 pe_mask=0001 | 18467}}
run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- rule: Every active lane is checked before any is transferred
  breaks: access-aligned
  given: {tiles: {T#1: U32 pe_mask=0001 | 16 1}}
  cases:
  - name: lane 0 of 3 misaligned
    given:
      memory: {0x3fe: a5a5a5a5d9c2fc9d a5a5a5a5a5a582ea 76fa95b28483a5a5 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 2 12 16
        U#1: U32 pe_mask=0001 | 0x9dfcc2d9 0xfa76ea82 0x8384b295
        M#1: U32 pe_mask=0001 | 0x62033d26 0x0589157d 0x7c7b4d6a
  - name: lane 1 of 3 misaligned
    given:
      memory: {0x3fe: a5a5a5a577c8785c a5a5ab434bf8a5a5 a5a52babcca0a5a5 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 2 16
        U#1: U32 pe_mask=0001 | 0xf84b43ab 0x5c78c877 0xa0ccab2b
        M#1: U32 pe_mask=0001 | 0x07b4bc54 0xa3873788 0x5f3354d4
  - name: lane 2 of 3 misaligned
    given:
      memory: {0x3fe: a5a5a5a58381b6bc a5a578885d3561d3 05dca5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 12 2
        U#1: U32 pe_mask=0001 | 0x355d8878 0xdc05d361 0xbcb68183
        M#1: U32 pe_mask=0001 | 0xcaa27787 0x23fa2c9e 0x43497e7c
  - name: lane 18 of 19 misaligned
    given:
      memory: {0x3fe: a5a5a5a5550fe1e4 a5a59647ca1a3ade (e083ec310840187d f84d550fe1e47196 ae9ee07b44429647 ca1a3ade)*2 e083ec310840187d f84da5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 2
        U#1: U32 pe_mask=0001 valid=1x19 repeat | 0x1aca4796 0x83e0de3a 0x400831ec 0x4df87d18 0xe4e10f55 0x9eae9671 0x42447be0
        M#1: U32 pe_mask=0001 valid=1x19 repeat | 0xe535b869 0x7c1f21c5 0xbff7ce13 0xb20782e7 0x1b1ef0aa 0x6151698e 0xbdbb841f
    run: &run1 BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: lane 66 of 67 misaligned
    given:
      memory: {0x3fe: a5a5a5a5da7c1d34 a5a565c21a43ee2c (adb1c96be86eda7c 1d349594df58355b 641f6feb11f165c2 1a43ee2c)*9 adb1c96be86ea5a5 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 2
        U#1: U32 pe_mask=0001 valid=1x67 repeat | 0x431ac265 0xb1ad2cee 0x6ee86bc9 0x341d7cda 0x58df9495 0x1f645b35 0xf111eb6f
        M#1: U32 pe_mask=0001 valid=1x67 repeat | 0xbce53d9a 0x4e52d311 0x91179436 0xcbe28325 0xa7206b6a 0xe09ba4ca 0x0eee1490
    run: &run2 BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
  - name: lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x408: a5a5a5a5dacb418d 79252c09a5a5a5a5, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 3072 12 16
        U#1: U32 pe_mask=0001 | 0xca837048 0x8d41cbda 0x092c2579
        M#1: U32 pe_mask=0001 | 0x357c8fb7 0x72be3425 0xf6d3da86
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 1 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a529929659 a5a5a5a527150800 a5a5a5a5, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 3072 16
        U#1: U32 pe_mask=0001 | 0x59969229 0xc8f86a11 529703
        M#1: U32 pe_mask=0001 | 0xa6696dd6 0x370795ee 0xfff7ead8
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 2 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a5a034aa4f 2da50cc2a5a5a5a5, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 12 3072
        U#1: U32 pe_mask=0001 | 0x4faa34a0 0xc20ca52d 0x9be3264e
        M#1: U32 pe_mask=0001 | 0xb055cb5f 0x3df35ad2 0x641cd9b1
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 18 of 19 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a5348e43f0 (174a85f601c7078b afbf7510b1853ad2 2d76ba478470b468 348e43f0)*2 174a85f601c7078b afbf7510a5a5a5a5, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 3072
        U#1: U32 pe_mask=0001 valid=1x19 repeat | 0xf0438e34 0xf6854a17 0x8b07c701 0x1075bfaf 0xd23a85b1 0x47ba762d 0x68b47084
        M#1: U32 pe_mask=0001 valid=1x19 repeat | 0x0fbc71cb 0x097ab5e8 0x74f838fe 0xef8a4050 0x2dc57a4e 0xb84589d2 0x974b8f7b
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 66 of 67 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a55c9fb527 (f1f2ae5dea020002 44930cafb79a2ac8 05bf70bd0297f504 5c9fb527)*9 f1f2ae5dea020002 a5a5a5a500000000 (00)*2788 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 3072
        U#1: U32 pe_mask=0001 valid=1x67 repeat | 0x27b59f5c 0x5daef2f1 0x020002ea 0xaf0c9344 0xc82a9ab7 0xbd70bf05 0x04f59702
        M#1: U32 pe_mask=0001 valid=1x67 repeat | 0xd84a60a3 0xa2510d0e 0xfdfffd15 0x50f36cbb 0x37d56548 0x428f40fa 0xfb0a68fd
    run: *run2
    expect: {fault: DataPage, address: 0x1000}
  - name: U16 off by 1
    given: {memory: {0x3ff: a5a56cd1a5a5, 0x40e: a5a594efa5a5}, tiles: {U#1: U16 pe_mask=0001 | 61332 53612, M#1: U16 pe_mask=0001 | 4203 11923}}
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U32 off by 1
    given:
      memory: {0x3fd: a5a5a5a543dd70d2 a5a5a5a5000000a5 a5a5a5d4346b7da5 a5a5a5}
      tiles:
        U#1: U32 pe_mask=0001 | 0x7d6b34d4 0xd270dd43
        M#1: U32 pe_mask=0001 | 0x8294cb2b 0x2d8f22bc
    run: &run3 BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U64 off by 4
    given:
      memory: {0x3fc: a5a5a5a5a5a5a5a5 65fd5b0bebf878ab a5a5a5a5928120ae 09ea753fa5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 16 4
        U#1: U64 pe_mask=0001 | 0x3f75ea09ae208192 0xab78f8eb0b5bfd65
        M#1: U64 pe_mask=0001 | 0xc08a15f651df7e6d 0x54870714f4a4029a
    run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x404}
  - name: misaligned across the end
    given:
      memory: {0x3fc: a5a5a5a5b854f735 a5a5a5a5, 0xffa: a5a5a5a5f043}
      tiles:
        T#1: U32 pe_mask=0001 | 0 3070
        U#1: U32 pe_mask=0001 | 0x35f754b8 0x2e1043f0
        M#1: U32 pe_mask=0001 | 0xca08ab47 0xd1efbc0f
    run: *run3
    expect: {fault: DataAlignment, address: 0xffe}
  - name: two lanes misaligned
    given:
      memory: {0x3fe: a5a574d2a5a5a5f5 9ca5a55b0aa5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 5 9
        U#1: U16 pe_mask=0001 | 53876 40181 2651
        M#1: U16 pe_mask=0001 | 11659 25354 62884
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  given: {a0: 0x42b, memory: {0x42c: a5a5dcb7a5a5}}
  run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  cases:
  - name: local, a misaligned base
    breaks: access-aligned
    given: {tile_capacity: 512}
    expect: {fault: DataAlignment, address: 0x42f}
  - name: local, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x42a, tile_capacity: 512}
    expect: {memory: {0x42e: 2348}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 47068}}
  - name: local, a fault after a bundle that ran
    breaks: access-aligned
    given: {a4: 0x42a}
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a4; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x42f, memory: {0x42e: 2348}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 47068}}
