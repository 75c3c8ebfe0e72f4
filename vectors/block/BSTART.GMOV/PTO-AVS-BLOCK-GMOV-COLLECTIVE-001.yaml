id: PTO-AVS-BLOCK-GMOV-COLLECTIVE-001
summary: "BSTART.GMOV: kinds, own operands"
instruction: BSTART.GMOV
origin: avs fill, with the model's results
cases:
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1000
    given:
      a0: 1
      tiles:
        T#1: U32 shape=4x8
         | 0xc70ab7d1 0x2324a3b1
         | 0x59b58466 0xf6784222
         | 0x8c22a20d 0x1302f2a9
         | 0xd37d4bcd 0xa5ebac8d
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=1000
         | 0xc70ab7d1 0x2324a3b1
         | 0x59b58466 0xf6784222
         | 0x8c22a20d 0x1302f2a9
         | 0xd37d4bcd 0xa5ebac8d
  - name: local, mask 0100
    given:
      tiles:
        T#1: U32 shape=4x8
         | 0x5086f84e 0xade85796
         | 0xadba21c0 0xdf769837
         | 0xa27a2edc 0x26182b2b
         | 0xbbbce312 0x621614bd
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=0100
         | 0x5086f84e 0xade85796
         | 0xadba21c0 0xdf769837
         | 0xa27a2edc 0x26182b2b
         | 0xbbbce312 0x621614bd
  - name: local, mask 0010
    given:
      a0: 1
      tiles:
        T#1: U32 shape=4x8
         | 0xe04bfad9 0xd5b99559
         | 0xc7dad954 0xed667c0b
         | 0x6b631297 0x3c3712a5
         | 0x356bc22d 0xc0d4f8d3
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=0010
         | 0xe04bfad9 0xd5b99559
         | 0xc7dad954 0xed667c0b
         | 0x6b631297 0x3c3712a5
         | 0x356bc22d 0xc0d4f8d3
  - name: local, mask 0001
    given:
      a0: 1
      tiles:
        T#1: U32 shape=4x8
         | 0x71629aad 0x79edf78d
         | 0x48919023 0xf851a517
         | 0x7b5c29c3 0x3284acb1
         | 0xf9424bb9 0x4c031270
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=0001
         | 0x71629aad 0x79edf78d
         | 0x48919023 0xf851a517
         | 0x7b5c29c3 0x3284acb1
         | 0xf9424bb9 0x4c031270
  - name: local, mask 1100
    given:
      a0: 2
      tiles:
        T#1: U32 shape=4x8
         | 0xb5940ff4 0xd5aad548
         | 0x92078873 0x738f8845
         | 0x28a5c4e9 0x78651e21
         | 0x6eb33bbf 0x34e621d9
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=1100
         | 0xb5940ff4 0xd5aad548
         | 0x92078873 0x738f8845
         | 0x28a5c4e9 0x78651e21
         | 0x6eb33bbf 0x34e621d9
  - name: local, mask 1110
    given:
      a0: 3
      tiles:
        T#1: U32 shape=4x8
         | 0x6521fad8 0x1e2a77d3
         | 0xbbe50dea 903390
         | 0x1f4c17fd 0xa474fb34
         | 0x8cee15b1 0x157225a3
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=1110
         | 0x6521fad8 0x1e2a77d3
         | 0xbbe50dea 903390
         | 0x1f4c17fd 0xa474fb34
         | 0x8cee15b1 0x157225a3
  - name: local, mask 1111
    given:
      a0: 3
      tiles:
        T#1: &tile1 U32 shape=4x8
         | 0x885f2e51 0xffdc288c
         | 0x9106f458 0xc5a0cb69
         | 0xc1bce410 0xb14c8ceb
         | 0xe9fec187 0x958bd4fd
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  cases:
  - name: local, PEs apart, 2 rows of FP32
    given:
      a0: 1
      tiles:
        T#1: &tile2 FP32 shape=16x8 layout=ZN
         | snan 0xcfdc8a75 0xa819e4b7
         | 0x4f6c2e8d 0xc21f0fed 0x6168a297
      pes:
        1: {a0: 2, tiles: {T#1: &tile3 FP32 shape=16x8 layout=ZN | snan 0x783296dd 0xc37ebf88 | 0x834e4e32 0x73023389 0x68c314ed}}
        2: {a0: 3, tiles: {T#1: &tile4 FP32 shape=16x8 layout=ZN | snan 0xd24beb49 0x90ccdff9 | 0x0f7ff28d 0x8727f558 0x2832706a}}
        3: {a0: 0, tiles: {T#1: &tile5 FP32 shape=16x8 layout=ZN | snan 0x7b88d1e7 0xe5033ef1 | 0x7855638b 0xd659ad6e 0x569d54e1}}
    run: BSTART.GMOV FP32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile3
      pes:
        1: {tiles: {U#1: *tile4}}
        2: {tiles: {U#1: *tile5}}
        3: {tiles: {U#1: *tile2}}
  - name: local, PEs apart, 2 rows of TF32
    given:
      a0: 2
      tiles:
        T#1: TF32
         | snan 0x375ca000 0x20a02000
         | 0x012d0000 0x2cc96000 0xdd8ee000
      pes:
        1: {a0: 3, tiles: {T#1: TF32 | snan 2.4e-29 0x201c6000 | 3e-12 0x26bf2000 9.81e25}}
        2: {a0: 0, tiles: {T#1: TF32 | snan 0x0cfc8000 0x6c4da000 | 0x1ca72000 0x07c26000 0x972a2000}}
        3: {a0: 1, tiles: {T#1: TF32 | snan 0xf7a98000 0x6d6d2000 | 0x52506000 0xb0516000 0x9fc36000}}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=1100
         | snan 0x0cfc8000 0x6c4da000
         | 0x1ca72000 0x07c26000 0x972a2000
      pes:
        1: {tiles: {U#1: TF32 pe_mask=1100 | snan 0xf7a98000 0x6d6d2000 | 0x52506000 0xb0516000 0x9fc36000}}
  - name: local, PEs apart, 2 rows of HF32
    given:
      a0: 1
      tiles:
        T#1: HF32 layout=ColumnMajor | snan 844.5 2.028e8 | 0xfc1d3000 -1.4e28 0x3b418000
      pes:
        1: {a0: 2, tiles: {T#1: HF32 layout=ColumnMajor | snan 0x621db000 0x64b92000 | 4.01e11 -7e-10 6.64e-5}}
        2: {a0: 3, tiles: {T#1: HF32 layout=ColumnMajor | snan 0x5a507000 4.542e9 | 0xeb8b0000 -9084 0xe35f4000}}
        3: {a0: 0, tiles: {T#1: HF32 layout=ColumnMajor | snan 0xedcb9000 -199 | 0xe690c000 960000 0x6c27d000}}
    run: BSTART.GMOV HF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 layout=ColumnMajor pe_mask=1110 | snan 0x621db000 0x64b92000 | 4.01e11 -7e-10 6.64e-5
      pes:
        1: {tiles: {U#1: HF32 layout=ColumnMajor pe_mask=1110 | snan 0x5a507000 4.542e9 | 0xeb8b0000 -9084 0xe35f4000}}
        2: {tiles: {U#1: HF32 layout=ColumnMajor pe_mask=1110 | snan 0xedcb9000 -199 | 0xe690c000 960000 0x6c27d000}}
  - name: local, PEs apart, 2 rows of FP16
    given:
      a0: 3
      tiles:
        T#1: FP16 shape=16x16 layout=NZ | snan 0.2297 -84.75 | -5800 0x4994 0xd6ff
      pes:
        1: {a0: 0, tiles: {T#1: FP16 shape=16x16 layout=NZ | snan 0xff32 0x57a9 | 0x0731 1487 -3010}}
        2: {a0: 1, tiles: {T#1: FP16 shape=16x16 layout=NZ | snan 0xd346 0x09f4 | 0x0c9f -0.1748 -1.91}}
        3: {a0: 2, tiles: {T#1: FP16 shape=16x16 layout=NZ | snan -0.6274 5.035 | 0x0418 0xc904 408}}
    run: BSTART.GMOV FP16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 shape=16x16 layout=NZ pe_mask=1100 | snan -0.6274 5.035 | 0x0418 0xc904 408
      pes:
        1: {tiles: {U#1: FP16 shape=16x16 layout=NZ pe_mask=1100 | snan 0.2297 -84.75 | -5800 0x4994 0xd6ff}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      tiles:
        T#1: &tile6 BF16 | snan 0xe63e 0x9961 | 0xff31 0xfc31 2.2e33
      pes:
        1: {a0: 1, tiles: {T#1: &tile7 BF16 | snan 8.87e17 2.16e-7 | -494 -1.7e10 2.53e26}}
        2: {a0: 2, tiles: {T#1: &tile8 BF16 | snan 2.57e24 4.1e-26 | 0xd876 1080 7.15e32}}
        3: {a0: 3, tiles: {T#1: &tile9 BF16 | snan 0x8f66 0xa84d | 0x9960 0x084a 0xb106}}
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile6
      pes:
        1: {tiles: {U#1: *tile7}}
        2: {tiles: {U#1: *tile8}}
        3: {tiles: {U#1: *tile9}}
  - name: local, PEs apart, 2 rows of HiF8
    given:
      a0: 3
      tiles:
        T#1: HiF8 shape=16x32 layout=NZ | 0x39 0xf4 0xb9 | -4.5 -15 -1536
      pes:
        1: {a0: 0, tiles: {T#1: HiF8 shape=16x32 layout=NZ | -512 1024 -2.75 | -0.4375 128 2e-7}}
        2: {a0: 1, tiles: {T#1: HiF8 shape=16x32 layout=NZ | 2.25 0x59 0.8125 | 0x74 -2.25 0x3f}}
        3: {a0: 2, tiles: {T#1: HiF8 shape=16x32 layout=NZ | -5e-7 -3 0xbe | 2.5 0xbd -0.125}}
    run: BSTART.GMOV HiF8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HiF8 shape=16x32 layout=NZ pe_mask=1110 | -5e-7 -3 0xbe | 2.5 0xbd -0.125
      pes:
        1: {tiles: {U#1: HiF8 shape=16x32 layout=NZ pe_mask=1110 | 0x39 0xf4 0xb9 | -4.5 -15 -1536}}
        2: {tiles: {U#1: HiF8 shape=16x32 layout=NZ pe_mask=1110 | -512 1024 -2.75 | -0.4375 128 2e-7}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      a0: 3
      tiles:
        T#1: E4M3 shape=16x32 layout=ZN | 12 -0 0xad | 0x97 0.03125 0x11
      pes:
        1: {a0: 0, tiles: {T#1: E4M3 shape=16x32 layout=ZN | 0.8125 -15 -22 | 384 -28 3}}
        2: {a0: 1, tiles: {T#1: E4M3 shape=16x32 layout=ZN | 0x15 8 0.0625 | 88 0x91 40}}
        3: {a0: 2, tiles: {T#1: E4M3 shape=16x32 layout=ZN | -4 0x8c -6.5 | 30 0.5 0x95}}
    run: BSTART.GMOV E4M3; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 shape=16x32 layout=ZN pe_mask=1100 | -4 0x8c -6.5 | 30 0.5 0x95
      pes:
        1: {tiles: {U#1: E4M3 shape=16x32 layout=ZN pe_mask=1100 | 12 -0 0xad | 0x97 0.03125 0x11}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 2
      tiles:
        T#1: &tile10 E5M2 layout=ColumnMajor | snan -0.003 0xff | 8 0.0002 -896
      pes:
        1: {a0: 3, tiles: {T#1: &tile11 E5M2 layout=ColumnMajor | snan -0.0007 0.0034 | 3.5 -2048 -2.5}}
        2: {a0: 0, tiles: {T#1: &tile12 E5M2 layout=ColumnMajor | snan -768 0.21875 | 64 -40960 0x8c}}
        3: {a0: 1, tiles: {T#1: &tile13 E5M2 layout=ColumnMajor | snan 0x18 0.0625 | 0.15625 -256 0.00015}}
    run: BSTART.GMOV E5M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile12
      pes:
        1: {tiles: {U#1: *tile13}}
        2: {tiles: {U#1: *tile10}}
        3: {tiles: {U#1: *tile11}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 1
      tiles:
        T#1: E3M2 layout=ColumnMajor | -0.1875 0.375 -0.75 | -0.4375 1.25 4
      pes:
        1: {a0: 2, tiles: {T#1: E3M2 layout=ColumnMajor | 0.0625 -3 0.375 | 20 -8 -20}}
        2: {a0: 3, tiles: {T#1: E3M2 layout=ColumnMajor | -0 0.75 -20 | -0.75 3 -8}}
        3: {a0: 0, tiles: {T#1: E3M2 layout=ColumnMajor | 28 -0.4375 16 | 2 -0.3125 0.875}}
    run: BSTART.GMOV E3M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E3M2 layout=ColumnMajor pe_mask=1100 | 0.0625 -3 0.375 | 20 -8 -20
      pes:
        1: {tiles: {U#1: E3M2 layout=ColumnMajor pe_mask=1100 | -0 0.75 -20 | -0.75 3 -8}}
  - name: local, PEs apart, 2 rows of E2M3
    given:
      a0: 1
      tiles:
        T#1: &tile14 E2M3 layout=ColumnMajor | -0.875 -0.25 -3.75 | -0.625 -1.5 -0.125
      pes:
        1: {a0: 2, tiles: {T#1: &tile15 E2M3 layout=ColumnMajor | -7.5 3.75 2.75 | -7 -1.125 0.875}}
        2: {a0: 3, tiles: {T#1: &tile16 E2M3 layout=ColumnMajor | 1.125 -5.5 2.25 | 0.75 -2.5 -1}}
        3: {a0: 0, tiles: {T#1: &tile17 E2M3 layout=ColumnMajor | -7.5 2.5 -2.75 | 1.75 -1.375 -1}}
    run: BSTART.GMOV E2M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile15
      pes:
        1: {tiles: {U#1: *tile16}}
        2: {tiles: {U#1: *tile17}}
        3: {tiles: {U#1: *tile14}}
  - name: local, PEs apart, 2 rows of E2M1X2
    given:
      a0: 3
      tiles:
        T#1: E2M1X2 | -1 -3 -0 | -2 -1.5 -0.5
      pes:
        1: {a0: 0, tiles: {T#1: E2M1X2 | -6 -0 -1 | -2 -0.5 3}}
        2: {a0: 1, tiles: {T#1: E2M1X2 | 3 -0.5 1 | -0 4 -6}}
        3: {a0: 2, tiles: {T#1: E2M1X2 | 3 -2 -6 | -4 4 2}}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 pe_mask=1110 | 3 -2 -6 | -4 4 2
      pes:
        1: {tiles: {U#1: E2M1X2 pe_mask=1110 | -1 -3 -0 | -2 -1.5 -0.5}}
        2: {tiles: {U#1: E2M1X2 pe_mask=1110 | -6 -0 -1 | -2 -0.5 3}}
  - name: local, PEs apart, 2 rows of E1M2X2
    given:
      a0: 1
      tiles:
        T#1: &tile18 E1M2X2 shape=16x64 layout=NZ | 0.25 0.75 -0.5 | 1 0.5 -1
      pes:
        1: {a0: 2, tiles: {T#1: &tile19 E1M2X2 shape=16x64 layout=NZ | 0.75 -0.5 -0 | 1.5 1 1.75}}
        2: {a0: 3, tiles: {T#1: &tile20 E1M2X2 shape=16x64 layout=NZ | 1.75 -0 0.5 | -0.25 -1.75 -0.5}}
        3: {a0: 0, tiles: {T#1: &tile21 E1M2X2 shape=16x64 layout=NZ | -0.25 1.75 0.25 | -0.5 1.5 -1.25}}
    run: BSTART.GMOV E1M2X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile19
      pes:
        1: {tiles: {U#1: *tile20}}
        2: {tiles: {U#1: *tile21}}
        3: {tiles: {U#1: *tile18}}
  - name: local, PEs apart, 2 rows of E8M0
    given:
      a0: 2
      tiles:
        T#1: E8M0 shape=16x32 layout=NZ | 65536 1.4e-14 1e-7 | 8e-6 5e-38 3e8
      pes:
        1: {a0: 3, tiles: {T#1: E8M0 shape=16x32 layout=NZ | 9e15 0x77 2e-36 | 2e-12 6e14 4}}
        2: {a0: 0, tiles: {T#1: E8M0 shape=16x32 layout=NZ | 4e12 3e33 6e-8 | 5e33 5e24 2e-6}}
        3: {a0: 1, tiles: {T#1: E8M0 shape=16x32 layout=NZ | 3e35 8e22 5e8 | 0.03125 6e20 5e-20}}
    run: BSTART.GMOV E8M0; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E8M0 shape=16x32 layout=NZ pe_mask=1100 | 4e12 3e33 6e-8 | 5e33 5e24 2e-6
      pes:
        1: {tiles: {U#1: E8M0 shape=16x32 layout=NZ pe_mask=1100 | 3e35 8e22 5e8 | 0.03125 6e20 5e-20}}
  - name: local, PEs apart, 2 rows of HiF4X2
    given:
      a0: 1
      tiles:
        T#1: HiF4X2 shape=16x64 layout=ZN | 1.75 -0.5 -0.75 | -0 0.5 -0.25
      pes:
        1: {a0: 2, tiles: {T#1: HiF4X2 shape=16x64 layout=ZN | -1.75 0.75 -1 | 1.5 1.75 -0.75}}
        2: {a0: 3, tiles: {T#1: HiF4X2 shape=16x64 layout=ZN | -0 1.75 -1 | -0.75 0.25 1.25}}
        3: {a0: 0, tiles: {T#1: HiF4X2 shape=16x64 layout=ZN | 0.25 1 -1 | -0.75 1.75 -1.75}}
    run: BSTART.GMOV HiF4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 shape=16x64 layout=ZN pe_mask=1110 | -1.75 0.75 -1 | 1.5 1.75 -0.75
      pes:
        1: {tiles: {U#1: HiF4X2 shape=16x64 layout=ZN pe_mask=1110 | -0 1.75 -1 | -0.75 0.25 1.25}}
        2: {tiles: {U#1: HiF4X2 shape=16x64 layout=ZN pe_mask=1110 | 0.25 1 -1 | -0.75 1.75 -1.75}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 3
      tiles:
        T#1: S32 shape=16x8 layout=NZ
         | 0x0fe9427f 0xf4904b22 0x3828f594
         | 0x856b0e2b 0xcd78151b 0xd66386d3
      pes:
        1: {a0: 0, tiles: {T#1: S32 shape=16x8 layout=NZ | 0x0972169c 0x85603a29 0x6f84bff6 | 0xa663ea7d 0xed207291 0x4023aeb9}}
        2: {a0: 1, tiles: {T#1: S32 shape=16x8 layout=NZ | 0x32a82065 0x0c131c07 0x71207aeb | 0xfdd87dec 0x2160c2d1 0x7f06ae13}}
        3: {a0: 2, tiles: {T#1: S32 shape=16x8 layout=NZ | 0x6e6598e3 0x3b493e30 0x90d5ea94 | 0xe7992002 0x6246d3e9 0x81d89ac1}}
    run: BSTART.GMOV S32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=16x8 layout=NZ pe_mask=1110
         | 0x6e6598e3 0x3b493e30 0x90d5ea94
         | 0xe7992002 0x6246d3e9 0x81d89ac1
      pes:
        1: {tiles: {U#1: S32 shape=16x8 layout=NZ pe_mask=1110 | 0x0fe9427f 0xf4904b22 0x3828f594 | 0x856b0e2b 0xcd78151b 0xd66386d3}}
        2: {tiles: {U#1: S32 shape=16x8 layout=NZ pe_mask=1110 | 0x0972169c 0x85603a29 0x6f84bff6 | 0xa663ea7d 0xed207291 0x4023aeb9}}
  - name: local, PEs apart, 2 rows of S16
    given:
      a0: 1
      tiles:
        T#1: S16 layout=ColumnMajor | -11847 28776 26599 | 405 16960 21815
      pes:
        1: {a0: 2, tiles: {T#1: S16 layout=ColumnMajor | 25097 21011 6835 | -21939 -28570 20699}}
        2: {a0: 3, tiles: {T#1: S16 layout=ColumnMajor | 25173 14602 -15228 | 15800 1306 29067}}
        3: {a0: 0, tiles: {T#1: S16 layout=ColumnMajor | -14126 3615 22891 | 13465 -10985 13948}}
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=ColumnMajor pe_mask=1100 | 25097 21011 6835 | -21939 -28570 20699
      pes:
        1: {tiles: {U#1: S16 layout=ColumnMajor pe_mask=1100 | 25173 14602 -15228 | 15800 1306 29067}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 1
      tiles:
        T#1: S8 | 95 -116 111 | 34 96 -87
      pes:
        1: {a0: 2, tiles: {T#1: S8 | -63 47 -90 | -14 -123 -115}}
        2: {a0: 3, tiles: {T#1: S8 | -75 71 -57 | -56 110 -90}}
        3: {a0: 0, tiles: {T#1: S8 | -96 -18 -51 | 27 68 75}}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 | -63 47 -90 | -14 -123 -115
      pes:
        1: {tiles: {U#1: S8 | -75 71 -57 | -56 110 -90}}
        2: {tiles: {U#1: S8 | -96 -18 -51 | 27 68 75}}
        3: {tiles: {U#1: S8 | 95 -116 111 | 34 96 -87}}
  - name: local, PEs apart, 2 rows of S4X2
    given:
      a0: 3
      tiles:
        T#1: S4X2 shape=16x64 layout=ZN | -5 7 5 | -7 6 -6
      pes:
        1: {a0: 0, tiles: {T#1: S4X2 shape=16x64 layout=ZN | 6 2 5 | 4 7 -7}}
        2: {a0: 1, tiles: {T#1: S4X2 shape=16x64 layout=ZN | 5 -5 -4 | 4 7 3}}
        3: {a0: 2, tiles: {T#1: S4X2 shape=16x64 layout=ZN | 4 3 -2 | 2 -6 5}}
    run: BSTART.GMOV S4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S4X2 shape=16x64 layout=ZN pe_mask=1100 | 4 3 -2 | 2 -6 5}, pes: {1: {tiles: {U#1: S4X2 shape=16x64 layout=ZN pe_mask=1100 | -5 7 5 | -7 6 -6}}}}
  - name: local, PEs apart, 2 rows of U32
    given:
      a0: 1
      tiles:
        T#1: U32 shape=16x8 layout=NZ
         | 0x3b0bf310 0x17a1952b 0x56df8fcc
         | 0xf11c2cbf 0x6e3fec25 0x7b2266a4
      pes:
        1: {a0: 2, tiles: {T#1: U32 shape=16x8 layout=NZ | 0xfd332429 0x70caa149 0x57b82581 | 0x426fe3c3 0x6d12d7bf 0x6caee657}}
        2: {a0: 3, tiles: {T#1: U32 shape=16x8 layout=NZ | 0x9e62b005 0xbc2d411e 0x02f4488c | 0x81955916 0x442ed3c9 0x582f9261}}
        3: {a0: 0, tiles: {T#1: U32 shape=16x8 layout=NZ | 0xa1cc6d72 0x0ed27d25 0x124d6228 | 0xe6424bbf 0x5a7db5d7 0x2377546a}}
    run: BSTART.GMOV U32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=1100
         | 0xfd332429 0x70caa149 0x57b82581
         | 0x426fe3c3 0x6d12d7bf 0x6caee657
      pes:
        1: {tiles: {U#1: U32 shape=16x8 layout=NZ pe_mask=1100 | 0x9e62b005 0xbc2d411e 0x02f4488c | 0x81955916 0x442ed3c9 0x582f9261}}
  - name: local, PEs apart, 2 rows of U16
    given:
      tiles:
        T#1: U16 | 18317 43039 16179 | 63516 55210 32765
      pes:
        1: {a0: 1, tiles: {T#1: U16 | 62075 63678 51826 | 46810 41106 25756}}
        2: {a0: 2, tiles: {T#1: U16 | 55026 37647 56915 | 29781 1752 14415}}
        3: {a0: 3, tiles: {T#1: U16 | 23236 51348 21191 | 15358 44060 16052}}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 | 18317 43039 16179 | 63516 55210 32765
      pes:
        1: {tiles: {U#1: U16 | 62075 63678 51826 | 46810 41106 25756}}
        2: {tiles: {U#1: U16 | 55026 37647 56915 | 29781 1752 14415}}
        3: {tiles: {U#1: U16 | 23236 51348 21191 | 15358 44060 16052}}
  - name: local, PEs apart, 2 rows of U8
    given:
      tiles:
        T#1: &tile22 U8 shape=16x32 layout=ZN | 156 121 240 | 105 24 10
      pes:
        1: {a0: 1, tiles: {T#1: &tile23 U8 shape=16x32 layout=ZN | 3 132 131 | 52 190 41}}
        2: {a0: 2, tiles: {T#1: &tile24 U8 shape=16x32 layout=ZN | 212 122 205 | 163 124 140}}
        3: {a0: 3, tiles: {T#1: &tile25 U8 shape=16x32 layout=ZN | 147 9 24 | 100 167 122}}
    run: BSTART.GMOV U8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile22
      pes:
        1: {tiles: {U#1: *tile23}}
        2: {tiles: {U#1: *tile24}}
        3: {tiles: {U#1: *tile25}}
  - name: local, PEs apart, 2 rows of U4X2
    given:
      a0: 2
      tiles:
        T#1: U4X2 shape=16x64 layout=NZ | 4 13 3 | 15 5 9
      pes:
        1: {a0: 3, tiles: {T#1: U4X2 shape=16x64 layout=NZ | 13 14 1 | 11 8 12}}
        2: {a0: 0, tiles: {T#1: U4X2 shape=16x64 layout=NZ | 8 4 12 | 1 6 9}}
        3: {a0: 1, tiles: {T#1: U4X2 shape=16x64 layout=NZ | 11 15 1 | 5 13 10}}
    run: BSTART.GMOV U4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 shape=16x64 layout=NZ pe_mask=1100 | 8 4 12 | 1 6 9}, pes: {1: {tiles: {U#1: U4X2 shape=16x64 layout=NZ pe_mask=1100 | 11 15 1 | 5 13 10}}}}
  - name: local, PEs apart, 16 rows of U32
    given:
      a0: 2
      tiles:
        T#1: U32 valid=16x16 repeat
         | 0x639b0cc0 0xc269f30d 0xe020ee37 0xae94aeeb 0xbf5999b9 6180768 0xfd8b54a8
         | 0xe92d7c56 0x956d2b4b 0x1d7616d3 0xe6bebcf8 0x15c60022 0x8b713387 0x815e5971
         | 0xc69d1e82 0xe026438d 0xe67723b2 0xb014545b 0x730f0f8e 0xaecaf37a 0x77d2efbe
         | 0x59df0ef3 0xa81e41db 0x321acd42 0x3cbb9be7 0x1267919b 0xe48c909d 0x63ff2d81
         | 0x6c99f5b3 0x8dad99ff 0xce345981 0x23e7d315 0x44550bd7 0x45d6bd96 0x6ab408ce
      pes:
        1: {a0: 3, tiles: {T#1: U32 valid=16x16 repeat | 0xc4f61d63 0x68d931c5 0x4fc6f719 0x816d57d5 0xb8b88e7a 0x221d3da5 0x8e99f9b4 | 0x3e26f397 0x41bf7092 0xfe6dd272 0xd58c566d 0xad1f54bf 0x90281db8 0x4df34ed7 | 0xd0019170 0x725507b7 0xd6f1f5f6 0xeb23b153 0x6054937b 0x37117f0c 0xcb5b756d | 0xdc9c5351 0x734bf639 0xd1ecbc07 0x02cd3506 0xdfdba5a1 0x7c0e9eeb 0xe17a569d | 0x2c513c70 0xbfed0376 0x10a9a6d9 0x82204426 0x64f37d1c 0xa49a5064 0x8f261da1}}
        2: {a0: 0, tiles: {T#1: U32 valid=16x16 repeat | 0xffa98291 0xde1aada4 0x87c46c3e 0xa740a61e 0xcff992da 0x5a565e1b 0xc3eca8c0 | 0x8a9b0bf3 0xe1e62c1c 0x59c96df4 0x9d038652 0x20ff55bf 0xb2b865ef 0x8f94e0cd | 0x7c7eb719 0x71db30b6 0x173884dd 0xf39fc300 0x73c67658 0x1b13208d 0x762bd49a | 0xa45d3eea 0x5c056dfe 0xd12630b0 0xb5e883a8 0x4c0a2eab 0xfe143c89 0x9e31bd40 | 0x135e9e59 0xae5e34a9 0x9fe44480 0x02d9f7ba 0x385211ec 0x9f1d44fa 0x6c459ac2}}
        3: {a0: 1, tiles: {T#1: U32 valid=16x16 repeat | 0x0ecef063 0xdf70916d 0xd916e241 0x382196a4 0x55ae8592 0xec4c8efb 0xe729c664 | 0xc7e0aed5 0x3ce1194a 0x91fa59f6 0x06b7e110 0x7f830a3e 0x48f0264c 0x7f4949e4 | 0xd1ab91f4 0x8ed71364 0x0111f765 0xedc926c4 0x5b35ca03 0xf5acfc2b 0x8451c173 | 0xd3ab5dec 0x4da83ad5 0x34a5adc9 0xfefed97e 0xeb99ef48 0xa3a0df96 0x98462a06 | 0x4d6d5235 0x48182dd6 0xe1c82396 0x6a16195a 0x9cc4603d 0x5f4ad020 0x7e7604ee}}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1110 valid=16x16 repeat
         | 0xffa98291 0xde1aada4 0x87c46c3e 0xa740a61e 0xcff992da 0x5a565e1b 0xc3eca8c0
         | 0x8a9b0bf3 0xe1e62c1c 0x59c96df4 0x9d038652 0x20ff55bf 0xb2b865ef 0x8f94e0cd
         | 0x7c7eb719 0x71db30b6 0x173884dd 0xf39fc300 0x73c67658 0x1b13208d 0x762bd49a
         | 0xa45d3eea 0x5c056dfe 0xd12630b0 0xb5e883a8 0x4c0a2eab 0xfe143c89 0x9e31bd40
         | 0x135e9e59 0xae5e34a9 0x9fe44480 0x02d9f7ba 0x385211ec 0x9f1d44fa 0x6c459ac2
      pes:
        1: {tiles: {U#1: U32 pe_mask=1110 valid=16x16 repeat | 0x0ecef063 0xdf70916d 0xd916e241 0x382196a4 0x55ae8592 0xec4c8efb 0xe729c664 | 0xc7e0aed5 0x3ce1194a 0x91fa59f6 0x06b7e110 0x7f830a3e 0x48f0264c 0x7f4949e4 | 0xd1ab91f4 0x8ed71364 0x0111f765 0xedc926c4 0x5b35ca03 0xf5acfc2b 0x8451c173 | 0xd3ab5dec 0x4da83ad5 0x34a5adc9 0xfefed97e 0xeb99ef48 0xa3a0df96 0x98462a06 | 0x4d6d5235 0x48182dd6 0xe1c82396 0x6a16195a 0x9cc4603d 0x5f4ad020 0x7e7604ee}}
        2: {tiles: {U#1: U32 pe_mask=1110 valid=16x16 repeat | 0x639b0cc0 0xc269f30d 0xe020ee37 0xae94aeeb 0xbf5999b9 6180768 0xfd8b54a8 | 0xe92d7c56 0x956d2b4b 0x1d7616d3 0xe6bebcf8 0x15c60022 0x8b713387 0x815e5971 | 0xc69d1e82 0xe026438d 0xe67723b2 0xb014545b 0x730f0f8e 0xaecaf37a 0x77d2efbe | 0x59df0ef3 0xa81e41db 0x321acd42 0x3cbb9be7 0x1267919b 0xe48c909d 0x63ff2d81 | 0x6c99f5b3 0x8dad99ff 0xce345981 0x23e7d315 0x44550bd7 0x45d6bd96 0x6ab408ce}}
  - name: local, PEs apart, 19 rows of U32
    given:
      tiles:
        T#1: &tile26 U32 layout=ZN valid=19x19 repeat
         | 0xa57ba4e7 0x9623ac76 0x9d741077 0x5fd350f1 0x7f912d6d 0x1dffb318 0x757114fe
         | 0x83cf0236 0x9af0a638 0x1faab8c4 0x1b5fb7e7 0x655ca7b5 0xdd441b54 0x90bf836a
         | 0xbe267875 0xc8e0abde 0xbb2199c9 0x66eede3d 0xdd32ce16 0x512811de 0xebed377f
         | 0x464f478b 0x0e341f5a 0xb7f4df85 0xc2411b92 0x03b80de4 0x3acb8e89 0xdb19cc3e
         | 0xac738d8c 0xb26515ce 0x26842ec7 0xfaaf630d 0x41d659f5 6700782 0x86682a78
      pes:
        1: {a0: 1, tiles: {T#1: &tile27 U32 layout=ZN valid=19x19 repeat | 0xe4cdb9e2 0xd48837e7 0x5de54d78 0xde19fbf4 0x677c4433 0xc0531677 0x65df08ae | 0xeafed6a5 0x7dcf086d 0x0400e29d 0x6367a713 0x6b267ac8 0xb8ba9084 0xcbed5e6b | 0x0c821a8a 0x54421471 0xa681af4b 0x3a9173f5 0xc1d9f26f 0x69f93979 0x7f0d5085 | 0x52e653bb 0xb27debf4 0xa5e4248b 0xee5f2c88 0x40d3f539 0xa6828a91 0x9535c6ba | 0x5643825c 0xc2ae47c4 0xdbc064a9 0x683d6969 0x6cee5cdd 0x056bee1c 0x00e993d9}}
        2: {a0: 2, tiles: {T#1: &tile28 U32 layout=ZN valid=19x19 repeat | 0xfdbb3401 0xdb45154b 0x3bc57f2c 0xa36d99a9 0xfd2d8c6a 0x2decfbef 0x46f64717 | 0x095514d1 0xc4dfc0e5 0x62ab85a0 0xa09c84a4 0x5f5a56f4 0x93c89677 0xf33055be | 0x14cc311d 0x135d7bfe 0xb9d5e59c 0xd12e149c 0x200b0b8d 0x90b50ea7 0xd29d4dd4 | 0x1bb1b308 0xf2353b4c 0x3feb8374 0x3c6bf8dc 0x41c8da85 0x09424a06 0x48865a92 | 0x34a89c1b 0x387754c0 0x22bae196 0xcdecb43e 0x22ac76dc 0xbb05a69f 0xeabefac4}}
        3: {a0: 3, tiles: {T#1: &tile29 U32 layout=ZN valid=19x19 repeat | 0x76558d7d 0x34913a42 0x5435b506 0x504709b8 0x30dcdcc1 0xc708e9f5 0xd41f65ab | 0xad472ab8 0xee88db33 0xcc75d74c 0xce0b6dce 0x8ec0ec3b 0x8d45e93a 0xa3166d5d | 0x571188c7 0x4bd3eddd 0xc73ef944 0xd46c8bdc 0x53f1d2e7 0xde8b6ed7 0x458f754c | 0xc5f17825 0xe0db7a40 0x9836277f 0x8383332b 0xe42df903 0xd911a300 0x05ab7c2d | 0x74f96924 0xfdef6804 0xa1f24f83 0x87d314e2 0x30e15c04 0x00f54bd2 0xf23d2888}}
    run: BSTART.GMOV U32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: *tile26
      pes:
        1: {tiles: {U#1: *tile27}}
        2: {tiles: {U#1: *tile28}}
        3: {tiles: {U#1: *tile29}}
  - name: local, PEs apart, 61 rows of U32
    given:
      a0: 1
      tiles:
        T#1: &tile30 U32 layout=NZ valid=61x19 repeat
         | 0x74d84105 0x14411ec2 0x2efe6d05 0xe513ea52 0x37bc7bb2 0x0c952cd5 0xb912c5bd
         | 0x84df017c 0xc91f8524 0xbf99cb2d 0x530578ed 0x3273b9a8 0x6cc5a03b 0x694cd23e
         | 0xa85a8655 0x94435cf7 0x39ec7acd 0x54cd0fbf 0x3da04ed3 0xbd0b59cb 0xfa7bc56d
         | 0xef1faa92 0x4ce35b54 0xaac5b18a 0x2864b659 0x44dc9e0b 0xf530bd48 0x94e71f8a
         | 0x114a62d5 0x33702531 0x3378992d 0xf0efbd10 0x9d6daef7 0xd5179e3c 0xee82c60a
      pes:
        1: {a0: 2, tiles: {T#1: &tile31 U32 layout=NZ valid=61x19 repeat | 0xc4710a02 0x4007f049 0x50786966 0xec47f41f 0x368e1616 0x9331e9f9 0x360599f4 | 0xbc69da77 0x15cd1e82 0x2677fcd3 0xa2ee1894 0x146e04d3 0x308ac46c 0x7d38ca96 | 0x93da2186 0xc97ce830 0x2cffe9f5 0x64b66242 0x793b5c4e 0x44ab1f77 0x5aace85a | 0x05f01666 0x6a6afebd 0x478b5253 0x67ac5fcf 0xc25a988d 0xe6b02b8f 0x03a6d17f | 0x48868ee2 0xfce1067f 0x5b6437b2 0x3c7cb3ba 0x3863f4ff 0xf23270f8 0x36789845}}
        2: {a0: 3, tiles: {T#1: &tile32 U32 layout=NZ valid=61x19 repeat | 0xc890785e 0xba6b45ce 0x45421ffa 0x6b141ca7 0xe0e58157 0xa711af45 0xc7c180be | 0x1ea09fca 0x35ffcc13 0xe2a41967 0x6ac9fc20 0xb0ff72b0 0xc052747d 0xe4683ad9 | 0xac47f022 0x6ad8dbcb 0x54974a16 0x24ea8057 0x70fbd257 0x04987a8c 0x8c0e31fd | 0xf42db3d9 0x8b788817 0x277dec4d 0xb92b35a6 0xb7f207eb 0x914f324a 0x6859e50a | 0x90a723af 0x271bdb81 0x3d636f7b 0xd50856ec 0xfa1d608e 0x05711e66 0xfd8cd9a4}}
        3: {a0: 0, tiles: {T#1: &tile33 U32 layout=NZ valid=61x19 repeat | 0x64f1de67 0x27d56639 0x601876c2 0x67628b97 0x096eb28c 0x7650fbc7 0x919660b2 | 0x6fa364c4 0xef27b385 0xa780a42f 0x2fb11937 0x23ddf4c7 0xe88341f5 0x63c62c8e | 0x1baf8170 0x7bc7d14f 0xccd5f28c 0x38a74c2d 0xb67d8874 0x41de77c4 0xd5acb6f6 | 0x2dc4ae1c 0xfe27b851 0xd5fa0a7d 0x85ab61d8 0x7d967a71 0x2d98dbce 0x9d5c9687 | 0x402ebcc7 0xd1e14573 0xee650c10 0x4d1b3967 0xf510292e 0x9782086c 0x6d128042}}
    run: BSTART.GMOV U32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile31
      pes:
        1: {tiles: {U#1: *tile32}}
        2: {tiles: {U#1: *tile33}}
        3: {tiles: {U#1: *tile30}}
