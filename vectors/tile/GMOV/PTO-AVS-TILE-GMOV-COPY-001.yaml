id: PTO-AVS-TILE-GMOV-COPY-001
summary: "GMOV: copies, crossings"
instruction: GMOV
origin: avs fill, with the model's results
cases:
- rule: A move copies every element with its definedness, and its source stays
  cases:
  - name: U32, defined padding
    given:
      a0: 3
      tiles:
        T#1: &tile1 U32 pad=5
         | 0xd80e15bd 0x61fb469f 0x84bbfc8b
         | 0xaddaa14d 0xcc9be65d 0x7ad8ce49
    run: BSTART.GMOV U32; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: U32, patchy padding
    given:
      a0: 3
      tiles:
        T#1: &tile2 U32 valid=2x3 pad=5
         | 0xd80e15bd 0x61fb469f 0x84bbfc8b _
         | 0xaddaa14d 0xcc9be65d 0x7ad8ce49 5
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile2
  - name: U16, defined padding
    given: {a0: 3, tiles: {T#1: &tile3 U16 pad=5 | 56670 61824 49067 | 1171 22641 20331}}
    run: BSTART.GMOV U16; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile3}}
  - name: U16, patchy padding
    given: {a0: 3, tiles: {T#1: &tile4 U16 valid=2x3 pad=5 | 56670 61824 49067 _ | 1171 22641 20331 5}}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile4}}
  - name: U8, defined padding
    given: {tiles: {T#1: U8 pad=5 | 61 156 12 | 173 155 64}}
    run: BSTART.GMOV U8; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=5 | 61 156 12 | 173 155 64}}
  - name: U8, patchy padding
    given: {tiles: {T#1: U8 valid=2x3 pad=5 | 61 156 12 _ | 173 155 64 5}}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x3 pad=5 | 61 156 12 _ | 173 155 64 5}}
  - name: U4X2, defined padding
    given: {a0: 2, tiles: {T#1: U4X2 pad=5 | 12 14 5 | 9 10 11}}
    run: BSTART.GMOV U4X2; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 pad=5 | 12 14 5 | 9 10 11}}
  - name: U4X2, patchy padding
    given: {a0: 2, tiles: {T#1: U4X2 valid=2x3 pad=5 | 12 14 5 _ | 9 10 11 5}}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 valid=2x3 pad=5 | 12 14 5 _ | 9 10 11 5}}
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 259 by 128 of E3M2
    given:
      tile_capacity: 524288
      tiles:
        T#1: E3M2 valid=259x128 repeat
         | -3 -1 -14 -20 20 28 24
         | 0.1875 -28 -1.75 -12 -8 1.25 -0.125
         | -0.25 2 1 -1.25 -7 -2 -6
         | -0.1875 0.4375 -10 -16 -2.5 -0 -0.75
         | 0.75 -3 2.5 1.75 0.4375 -4 -0.875
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 pe_mask=0100 valid=259x128 repeat
         | -3 -1 -14 -20 20 28 24
         | 0.1875 -28 -1.75 -12 -8 1.25 -0.125
         | -0.25 2 1 -1.25 -7 -2 -6
         | -0.1875 0.4375 -10 -16 -2.5 -0 -0.75
         | 0.75 -3 2.5 1.75 0.4375 -4 -0.875
  - name: local, 67 by 256 of FP16
    given:
      a0: 1
      tile_capacity: 524288
      tiles:
        T#1: &tile5 FP16 layout=NZ valid=67x256 repeat
         | snan 0.1625 0x114c 0x8338 268 -33088 0xa749
         | 0.00952 -36992 0.2314 0x8189 38.5625 -29328 -331.75
         | 0x9661 0.162 -0.7476 1369 0x908c -210.25 0xbc90
         | 0xd941 1598 0.01277 0x9d3a -323.5 0x9c82 0x0a29
         | 0x1a48 0.06046 0x5777 27.83 0x2126 -12272 0x9a37
    run: BSTART.GMOV FP16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile5
  - name: local, 1021 by 35 of E2M3
    given:
      a0: 3
      tile_capacity: 524288
      tiles:
        T#1: E2M3 layout=ColumnMajor valid=1021x35 repeat
         | -0.625 3.75 -0.125 6 0.25 7 -0.25
         | -1.375 1.625 3 0.5 2.5 -0.375 2.75
         | 1.25 -0.875 -1.875 6 1.5 -1.25 2
         | -6.5 2.75 1.125 -6 -7.5 1.75 1
         | -0.25 -2.5 3.25 4 0.25 1.25 -3.25
    run: BSTART.GMOV E2M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ColumnMajor pe_mask=1110 valid=1021x35 repeat
         | -0.625 3.75 -0.125 6 0.25 7 -0.25
         | -1.375 1.625 3 0.5 2.5 -0.375 2.75
         | 1.25 -0.875 -1.875 6 1.5 -1.25 2
         | -6.5 2.75 1.125 -6 -7.5 1.75 1
         | -0.25 -2.5 3.25 4 0.25 1.25 -3.25
  - name: local, 131 by 512 of HiF4X2
    given:
      a0: 3
      tile_capacity: 524288
      tiles:
        T#1: HiF4X2 layout=ZN valid=131x512 repeat
         | -1.25 -0.25 0.5 1 -1 -1.75 -0.75
         | 1.5 -1.5 1.75 -0.5 0.25 0.75 -0.25
         | -1 -0.75 -1.25 -0 1 1.75 1.25
         | -1.75 -0.25 1.5 0.5 0.75 -0.5 -0.75
         | -1 0.25 -0 -1.25 1.25 1 -1.5
    run: BSTART.GMOV HiF4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 layout=ZN pe_mask=1110 valid=131x512 repeat
         | -1.25 -0.25 0.5 1 -1 -1.75 -0.75
         | 1.5 -1.5 1.75 -0.5 0.25 0.75 -0.25
         | -1 -0.75 -1.25 -0 1 1.75 1.25
         | -1.75 -0.25 1.5 0.5 0.75 -0.5 -0.75
         | -1 0.25 -0 -1.25 1.25 1 -1.5
  - name: local, 61 by 256 of S32
    given:
      a0: 2
      tile_capacity: 524288
      tiles:
        T#1: S32 layout=ColumnMajor valid=61x256 repeat
         | 0xd9d318df 0x624ef617 0xef6f9802 0xeb0411b0 0xf9be8685 0x7e9e6b6e 0xc22aee62
         | 0x91514587 0x645a0477 0xd26219f0 0x8197f3db 0xf2fba552 0xc402845d 0x4741d9f2
         | 0xf0b42d98 0x3445b8be 0x87a407bb 0xefb40395 0xf2c304a8 0xdf5f45c3 0x9536b25c
         | 0x332098cb 0xcb9c3e7f 0x3e061222 0x8e6d3571 0xe23226b2 0x292d81f9 0x9550aead
         | 0x1b0f4fe2 0x9be2dfb1 0xfcdc8b1f 0x8776e3ec 0x526a2c9a 0xaf4d0224 0xb5698b5f
    run: BSTART.GMOV S32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ColumnMajor pe_mask=1000 valid=61x256 repeat
         | 0xd9d318df 0x624ef617 0xef6f9802 0xeb0411b0 0xf9be8685 0x7e9e6b6e 0xc22aee62
         | 0x91514587 0x645a0477 0xd26219f0 0x8197f3db 0xf2fba552 0xc402845d 0x4741d9f2
         | 0xf0b42d98 0x3445b8be 0x87a407bb 0xefb40395 0xf2c304a8 0xdf5f45c3 0x9536b25c
         | 0x332098cb 0xcb9c3e7f 0x3e061222 0x8e6d3571 0xe23226b2 0x292d81f9 0x9550aead
         | 0x1b0f4fe2 0x9be2dfb1 0xfcdc8b1f 0x8776e3ec 0x526a2c9a 0xaf4d0224 0xb5698b5f
  - name: local, 259 by 256 of E1M2X2
    given:
      a0: 1
      tile_capacity: 524288
      tiles:
        T#1: &tile6 E1M2X2 valid=259x256 repeat
         | 1.5 -0 0.25 1.75 -1.5 0.75 -1.75
         | -0.75 1.25 -1.25 1 1.5 -1 0.25
         | 1.75 0.75 -0.75 -1.5 -1.25 -0.25 1
         | 1.25 -0.5 -1.75 1.75 -1 0.5 1.5
         | 0.75 -0.25 -1.5 -0 -0.5 -1.75 -0.75
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile6
  - name: local, 1021 by 32 of FP16
    given:
      a0: 2
      tile_capacity: 524288
      tiles:
        T#1: FP16 layout=ZN valid=1021x32 repeat
         | snan 0x945e 0x0c88 7348 0x10fb 0x1607 -1913
         | 0xb4a0 2074 2.7e-6 0x1d35 0xfe97 0.05386 -166
         | 0.05063 1.792 0x144b 0xa088 0xaa64 897.5 3966
         | -18832 398.75 0x7f8e 290.75 4344 0x7cc8 68.375
         | 0x0a5f 0x8deb -42624 11080 0x1ba6 7.9e-6 -5.598
    run: BSTART.GMOV FP16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ZN pe_mask=0010 valid=1021x32 repeat
         | snan 0x945e 0x0c88 7348 0x10fb 0x1607 -1913
         | 0xb4a0 2074 2.7e-6 0x1d35 0xfe97 0.05386 -166
         | 0.05063 1.792 0x144b 0xa088 0xaa64 897.5 3966
         | -18832 398.75 0x7f8e 290.75 4344 0x7cc8 68.375
         | 0x0a5f 0x8deb -42624 11080 0x1ba6 7.9e-6 -5.598
  - name: local, 19 by 128 of E3M2
    given:
      a0: 3
      tiles:
        T#1: E3M2 layout=NZ valid=19x128 repeat
         | 2.5 -1.5 -7 -0.625 -0.125 -10 -2
         | 0.625 -6 0.1875 0.4375 3 -0.0625 1.5
         | 1.25 -3 16 -12 0.875 -4 7
         | 20 -24 -1.75 -1.5 5 -1 3
         | 0.3125 16 1.25 2.5 -3.5 -0.375 -14
    run: BSTART.GMOV E3M2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 layout=NZ pe_mask=1110 valid=19x128 repeat
         | 2.5 -1.5 -7 -0.625 -0.125 -10 -2
         | 0.625 -6 0.1875 0.4375 3 -0.0625 1.5
         | 1.25 -3 16 -12 0.875 -4 7
         | 20 -24 -1.75 -1.5 5 -1 3
         | 0.3125 16 1.25 2.5 -3.5 -0.375 -14
  - name: local, 131 by 64 of U4X2
    given:
      tiles:
        T#1: U4X2 valid=131x64 repeat
         | 6 4 12 10 15 1 14
         | 2 5 11 9 6 10 12
         | 1 7 15 13 14 11 4
         | 10 6 9 12 3 5 1
         | 13 15 4 2 9 6 14
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 pe_mask=0010 valid=131x64 repeat
         | 6 4 12 10 15 1 14
         | 2 5 11 9 6 10 12
         | 1 7 15 13 14 11 4
         | 10 6 9 12 3 5 1
         | 13 15 4 2 9 6 14
  - name: local, 131 by 19 of U8
    given:
      a0: 1
      tiles:
        T#1: &tile7 U8 layout=ColumnMajor valid=131x19 repeat
         | 122 165 226 173 16 221 168
         | 75 150 214 167 42 26 160
         | 237 46 142 178 84 212 67
         | 217 216 169 203 1 155 107
         | 160 204 212 18 20 246 232
    run: BSTART.GMOV U8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile7
  - name: local, 1 by 512 of TF32
    given: {tiles: {T#1: TF32 valid=1x512 repeat | snan 0x989ba000 0xf45e0000 0x0f1b0000 189.5 0x154de000 0x80aba000}}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0100 valid=1x512 repeat | snan 0x989ba000 0xf45e0000 0x0f1b0000 189.5 0x154de000 0x80aba000}}
  - name: local, 1021 by 1 of S32
    given: {a0: 3, tiles: {T#1: S32 layout=ColumnMajor valid=1021x1 repeat | 0xd244e18b | 0x1576bf09 | 0xc58323c4 | 0x7fc5d0d6 | 0xbd50a63d}}
    run: BSTART.GMOV S32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=1000 valid=1021x1 repeat | 0xd244e18b | 0x1576bf09 | 0xc58323c4 | 0x7fc5d0d6 | 0xbd50a63d}}
  - name: local, 1021 by 3 of FP16
    given:
      tiles:
        T#1: FP16 valid=1021x3 repeat
         | snan 0.1827 -82.5
         | 0.00647 0xa39b -861.5
         | -1943 0xa0db 15344
         | -212.75 -410.5 0x995d
         | -6.605 0x9ec5 0xa2e4
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1110 valid=1021x3 repeat
         | snan 0.1827 -82.5
         | 0.00647 0xa39b -861.5
         | -1943 0xa0db 15344
         | -212.75 -410.5 0x995d
         | -6.605 0x9ec5 0xa2e4
  - name: local, 61 by 32 of U32
    given:
      a0: 3
      tiles:
        T#1: &tile8 U32 layout=ZN valid=61x32 repeat
         | 0xdbd42634 0xbeb14db0 0xafb0e5d4 0x26622d14 0xb0dd8443 0x0e72af4a 0xc82510ca
         | 0x83280d64 0xf73b61c9 0xfdea0ee2 0x5766963c 0x11df8202 0x9d272f21 0xcc01a5e7
         | 0x982b124d 0xaa95e677 0x04002af9 0xf19b4908 0xf03087d3 0xdc924dbc 0xb4092444
         | 0xa1602510 0x2296f66c 0xb7fd5047 0x5dbe48bd 0x57a02001 0x5a2f261c 0x04515a4f
         | 0x85226052 0xe89f72fd 0xfc4da0fc 0x95bfa3a8 0xd3b9418e 0x60ba070d 0xe76b3c61
    run: BSTART.GMOV U32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile8
  - name: local, 13 by 131 of FP16
    given:
      a0: 2
      tiles:
        T#1: FP16 layout=ZN valid=13x131 repeat
         | snan 0.154 0xfe50 0x815d 1.327 -234 -0.1974
         | 247.25 0x1166 14568 0x0f64 -4.742 0x0562 14.12
         | 0x1db5 -1.301 -11.64 -7572 -1425 -717 -18704
         | 5.6e-6 0x505b -1.769 50208 0x1fd6 -15544 -11536
         | 0xc8a2 9432 0xa33c 0x068b 0x84ff 8.37 -46112
    run: BSTART.GMOV FP16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ZN pe_mask=1000 valid=13x131 repeat
         | snan 0.154 0xfe50 0x815d 1.327 -234 -0.1974
         | 247.25 0x1166 14568 0x0f64 -4.742 0x0562 14.12
         | 0x1db5 -1.301 -11.64 -7572 -1425 -717 -18704
         | 5.6e-6 0x505b -1.769 50208 0x1fd6 -15544 -11536
         | 0xc8a2 9432 0xa33c 0x068b 0x84ff 8.37 -46112
  - name: local, 13 by 512 of E4M3
    given:
      a0: 2
      tiles:
        T#1: &tile9 E4M3 layout=NZ valid=13x512 repeat
         | 240 -10 0.5625 1.875 -3.75 0x99 104
         | 0x85 0xa7 -0.5 0.21875 0x8a 0x9d -4
         | -56 128 0.8125 0x96 1.5 6.5 -0.03
         | 0x17 0x21 0x8c 256 0.018 416 128
         | 0x08 10 0x03 1.375 -3.5 -120 -0.025
    run: BSTART.GMOV E4M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile9
  - name: local, 19 by 64 of E4M3
    given:
      a0: 3
      tiles:
        T#1: &tile10 E4M3 layout=ZN valid=19x64 repeat
         | -0.014 416 320 -0.9375 5.5 0.03125 0x9e
         | -6.5 -30 -52 -320 352 -0.625 13
         | 36 -192 0x27 -2.5 -0.5625 0.5625 12
         | 2 -0.3125 0x82 3.25 -176 -36 0x08
         | 0.03125 -10 -128 352 -320 12 0xaf
    run: BSTART.GMOV E4M3; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: *tile10
  - name: local, 67 by 67 of U4X2
    given:
      a0: 2
      tiles:
        T#1: &tile11 U4X2 layout=NZ valid=67x67 repeat
         | 7 9 6 12 11 4 1
         | 10 14 3 7 6 12 5
         | 4 8 10 15 2 3 13
         | 12 9 1 4 11 6 2
         | 15 13 10 9 7 1 11
    run: BSTART.GMOV U4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile11
  - name: local, 1 by 259 of U32
    given: {a0: 1, tiles: {T#1: &tile12 U32 layout=ColumnMajor valid=1x259 repeat | 0xf3ab502c 0x656a4384 0xf21cc32f 0xa1130059 0x220c123f 0x470ecace 0xe3bb6cb0}}
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile12}}
  - name: local, 3 by 259 of HF32
    given:
      a0: 1
      tiles:
        T#1: HF32 valid=3x259 repeat
         | snan 0x93337000 0x76e0c000 0x217d5000 0x5a0ef000 0x7a5dc000 0xa4555000
         | 0xd1b83000 -800.75 0x92518000 0xfa600000 0xfbf9e000 0x2c592000 0x8f31b000
         | 7.626e8 -50832 0xee84a000 0xba8c1000 -3.84e7 0x747fc000 -6.75e7
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1100 valid=3x259 repeat
         | snan 0x93337000 0x76e0c000 0x217d5000 0x5a0ef000 0x7a5dc000 0xa4555000
         | 0xd1b83000 -800.75 0x92518000 0xfa600000 0xfbf9e000 0x2c592000 0x8f31b000
         | 7.626e8 -50832 0xee84a000 0xba8c1000 -3.84e7 0x747fc000 -6.75e7
  - name: local, 19 by 259 of E1M2X2
    given:
      tiles:
        T#1: E1M2X2 valid=19x259 repeat
         | 1 -1 -0.25 0.5 -0.5 -1.75 0.25
         | -0.75 1.75 -0 0.75 -0.25 0.5 -1
         | -0.5 -1.75 -0.75 0.25 -0 1 1.5
         | -1.25 0.75 -1.5 -0.25 0.5 -0.75 -0.5
         | 1 1.75 -1 -1.75 1.25 -0.25 0.25
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 pe_mask=0100 valid=19x259 repeat
         | 1 -1 -0.25 0.5 -0.5 -1.75 0.25
         | -0.75 1.75 -0 0.75 -0.25 0.5 -1
         | -0.5 -1.75 -0.75 0.25 -0 1 1.5
         | -1.25 0.75 -1.5 -0.25 0.5 -0.75 -0.5
         | 1 1.75 -1 -1.75 1.25 -0.25 0.25
  - name: local, 19 by 128 of BF16
    given:
      a0: 2
      tiles:
        T#1: BF16 layout=ColumnMajor valid=19x128 repeat
         | snan 3.84e26 0x0c99 3.1e-16 9.77e26 0x8b15 0xd8a1
         | -5.2e7 0xeb59 0x0578 7.46e18 0xd1f5 0x0cc1 0x0a30
         | 0x002b 0xdb8a 0x9a90 0x96c1 0xf6c9 -9.4e11 0x9a60
         | 0xdc48 0xa414 0xfc8f 0x1db0 6.5e-13 7.1e17 0xd234
         | 4.23e24 0xee2b 0x1e44 0x8558 -0.0099 -3.6e22 0xfcd2
    run: BSTART.GMOV BF16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 layout=ColumnMajor pe_mask=0001 valid=19x128 repeat
         | snan 3.84e26 0x0c99 3.1e-16 9.77e26 0x8b15 0xd8a1
         | -5.2e7 0xeb59 0x0578 7.46e18 0xd1f5 0x0cc1 0x0a30
         | 0x002b 0xdb8a 0x9a90 0x96c1 0xf6c9 -9.4e11 0x9a60
         | 0xdc48 0xa414 0xfc8f 0x1db0 6.5e-13 7.1e17 0xd234
         | 4.23e24 0xee2b 0x1e44 0x8558 -0.0099 -3.6e22 0xfcd2
  - name: local, 1021 by 3 of HiF8
    given:
      a0: 2
      tiles:
        T#1: &tile13 HiF8 layout=ColumnMajor valid=1021x3 repeat
         | 0.5 0xbb 128
         | -2.5 224 0xb9
         | 0.125 -3e-5 -14
         | 0.15625 4.5 24576
         | -5e-5 0x55 0.21875
    run: BSTART.GMOV HiF8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: *tile13
  - name: local, 13 by 64 of U16
    given:
      a0: 2
      tiles:
        T#1: U16 layout=NZ valid=13x64 repeat
         | 11503 49882 64839 7365 21349 62518 28474
         | 58616 9514 39628 55030 28451 41521 63678
         | 49778 44184 51273 60861 3166 60555 46744
         | 26113 30937 50406 34113 28203 28163 41802
         | 22856 61913 38276 23968 5200 50298 16845
    run: BSTART.GMOV U16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=NZ pe_mask=1000 valid=13x64 repeat
         | 11503 49882 64839 7365 21349 62518 28474
         | 58616 9514 39628 55030 28451 41521 63678
         | 49778 44184 51273 60861 3166 60555 46744
         | 26113 30937 50406 34113 28203 28163 41802
         | 22856 61913 38276 23968 5200 50298 16845
  - name: local, 131 by 8 of S16
    given:
      a0: 1
      tiles:
        T#1: S16 shape=256x16 layout=NZ valid=131x8 repeat
         | 27846 21182 4641 -3571 -11170 8957 -22540
         | 30602 25644 18302 -10859 -15704 27208 -4239
         | -8256 28904 -27167 -23789 4616 -7612 -21673
         | 23300 11830 12180 8894 -3227 -21331 -28355
         | -29597 -9771 17608 -9786 7233 -21679 209
    run: BSTART.GMOV S16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 shape=256x16 layout=NZ pe_mask=1100 valid=131x8 repeat
         | 27846 21182 4641 -3571 -11170 8957 -22540
         | 30602 25644 18302 -10859 -15704 27208 -4239
         | -8256 28904 -27167 -23789 4616 -7612 -21673
         | 23300 11830 12180 8894 -3227 -21331 -28355
         | -29597 -9771 17608 -9786 7233 -21679 209
  - name: local, 13 by 131 of E5M2
    given:
      a0: 2
      tiles:
        T#1: E5M2 layout=ColumnMajor valid=13x131 repeat
         | snan 24 -6e-5 6 0x29 0.5 0xad
         | -1.25 -0.0004 0xab -48 12288 0x2b -112
         | -16 0.1875 0.00015 -640 192 49152 0x25
         | -1.25 -1792 -64 -896 -57344 0.0024 0.1875
         | 0x1c -6 inf -48 8 -0.0015 0x8c
    run: BSTART.GMOV E5M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 layout=ColumnMajor pe_mask=1100 valid=13x131 repeat
         | snan 24 -6e-5 6 0x29 0.5 0xad
         | -1.25 -0.0004 0xab -48 12288 0x2b -112
         | -16 0.1875 0.00015 -640 192 49152 0x25
         | -1.25 -1792 -64 -896 -57344 0.0024 0.1875
         | 0x1c -6 inf -48 8 -0.0015 0x8c
  - name: local, 61 by 256 of HiF4X2
    given:
      a0: 2
      tiles:
        T#1: &tile14 HiF4X2 layout=ColumnMajor valid=61x256 repeat
         | -0.5 0.75 -0.25 1.25 -1.5 1 -0.75
         | 0.5 1.5 1.75 -1.25 -0 -0.5 -1
         | -0.25 -1.5 -1.75 0.25 1.25 -1.25 1
         | -0.5 0.5 -0 -1.5 1.75 1.5 1.25
         | -1.75 -0.25 -0.75 -0.5 0.75 0.5 1
    run: BSTART.GMOV HiF4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile14
  - name: local, 259 by 19 of HiF4X2
    given:
      a0: 1
      tiles:
        T#1: HiF4X2 valid=259x19 repeat
         | -1.75 1.5 -0.75 0.75 1.25 0.25 -0
         | 1.75 0.5 -1 -1.5 -0.75 1.5 -0.5
         | 0.75 0.25 -0.25 -0 -1.25 -1.5 -1.75
         | 1.5 -0.5 -0.75 1.75 0.5 1 0.25
         | -0.25 0.75 -0 -0.5 -1.25 -1.5 -1
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 pe_mask=1100 valid=259x19 repeat
         | -1.75 1.5 -0.75 0.75 1.25 0.25 -0
         | 1.75 0.5 -1 -1.5 -0.75 1.5 -0.5
         | 0.75 0.25 -0.25 -0 -1.25 -1.5 -1.75
         | 1.5 -0.5 -0.75 1.75 0.5 1 0.25
         | -0.25 0.75 -0 -0.5 -1.25 -1.5 -1
  - name: local, 13 by 1 of E3M2
    given: {a0: 1, tiles: {T#1: E3M2 shape=16x32 layout=ZN valid=13x1 repeat | -28 | 20 | -24 | 16 | -1.25}}
    run: BSTART.GMOV E3M2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E3M2 shape=16x32 layout=ZN pe_mask=0010 valid=13x1 repeat | -28 | 20 | -24 | 16 | -1.25}}
  - name: local, 1 by 35 of FP16
    given: {a0: 3, tiles: {T#1: FP16 layout=ColumnMajor valid=1x35 repeat | snan -1333 0x9878 219.125 9.59e-5 2.143 0.03098}}
    run: BSTART.GMOV FP16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 layout=ColumnMajor pe_mask=1100 valid=1x35 repeat | snan -1333 0x9878 219.125 9.59e-5 2.143 0.03098}}
  - name: local, 19 by 19 of E2M1X2
    given:
      a0: 3
      tiles:
        T#1: E2M1X2 shape=32x64 layout=NZ valid=19x19 repeat
         | 3 6 1.5 -1 1 2 0.5
         | 4 -0 -2 -4 -6 6 1
         | -1 -1.5 3 0.5 -0 1.5 -2
         | -4 -3 4 -1.5 -0.5 -6 3
         | -0 1.5 -1 -2 -4 2 -3
    run: BSTART.GMOV E2M1X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 shape=32x64 layout=NZ pe_mask=1100 valid=19x19 repeat
         | 3 6 1.5 -1 1 2 0.5
         | 4 -0 -2 -4 -6 6 1
         | -1 -1.5 3 0.5 -0 1.5 -2
         | -4 -3 4 -1.5 -0.5 -6 3
         | -0 1.5 -1 -2 -4 2 -3
  - name: local, 1 by 1 of E1M2X2
    given: {tiles: {T#1: E1M2X2 shape=16x64 layout=NZ | 0.5}}
    run: BSTART.GMOV E1M2X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 shape=16x64 layout=NZ | 0.5}}
  - name: local, 13 by 128 of S4X2
    given:
      tiles:
        T#1: S4X2 valid=13x128 repeat
         | -2 -4 4 2 -7 -8 7
         | -3 5 -2 -1 -5 2 -6
         | 3 -4 -7 6 -2 -1 -8
         | -3 7 1 4 3 -5 -7
         | -6 -1 -8 2 5 -2 3
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S4X2 pe_mask=1000 valid=13x128 repeat
         | -2 -4 4 2 -7 -8 7
         | -3 5 -2 -1 -5 2 -6
         | 3 -4 -7 6 -2 -1 -8
         | -3 7 1 4 3 -5 -7
         | -6 -1 -8 2 5 -2 3
  - name: local, 1 by 256 of U32
    given: {a0: 2, tiles: {T#1: U32 layout=ColumnMajor valid=1x256 repeat | 0x61997196 0x0464df8b 0xe63b9322 0x49d34475 0xe56552bb 0x3f6efc56 0xa9fc33f1}}
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1100 valid=1x256 repeat | 0x61997196 0x0464df8b 0xe63b9322 0x49d34475 0xe56552bb 0x3f6efc56 0xa9fc33f1}}
  - name: local, 67 by 8 of E5M2
    given:
      a0: 1
      tiles:
        T#1: E5M2 valid=67x8 repeat
         | snan 80 0.03125 5120 -80 0x1e 1024
         | -5 128 -0.1875 -40960 -0.003 0.4375 -0.0006
         | 3.5 -2048 2560 0xab 0.15625 0.875 0.00024
         | -0.0005 3072 192 0x89 -224 0.007 -12
         | 0xa7 -160 0xaa 0xaf -0.0034 -10240 0.00015
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=1000 valid=67x8 repeat
         | snan 80 0.03125 5120 -80 0x1e 1024
         | -5 128 -0.1875 -40960 -0.003 0.4375 -0.0006
         | 3.5 -2048 2560 0xab 0.15625 0.875 0.00024
         | -0.0005 3072 192 0x89 -224 0.007 -12
         | 0xa7 -160 0xaa 0xaf -0.0034 -10240 0.00015
  - name: local, 1 by 67 of S16
    given: {a0: 3, tiles: {T#1: S16 valid=1x67 repeat | -27346 -18527 -25603 -18749 -32468 -24222 -2118}}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=1x67 repeat | -27346 -18527 -25603 -18749 -32468 -24222 -2118}}
  - name: local, 19 by 3 of U16
    given:
      a0: 1
      tiles:
        T#1: U16 valid=19x3 repeat
         | 16178 11712 64746
         | 30170 42178 7616
         | 63240 44628 8786
         | 40916 51409 43166
         | 50588 63586 18403
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1100 valid=19x3 repeat
         | 16178 11712 64746
         | 30170 42178 7616
         | 63240 44628 8786
         | 40916 51409 43166
         | 50588 63586 18403
  - name: local, 1 by 512 of HiF8
    given: {a0: 2, tiles: {T#1: HiF8 valid=1x512 repeat | -2.5 3 -3072 32768 7.5 20 0.09375}}
    run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1110 valid=1x512 repeat | -2.5 3 -3072 32768 7.5 20 0.09375}}
  - name: local, 1 by 19 of S8
    given: {a0: 1, tiles: {T#1: &tile15 S8 shape=16x32 layout=ZN valid=1x19 repeat | 119 34 118 -14 8 56 59}}
    run: BSTART.GMOV S8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile15}}
  - name: local, 1021 by 1 of U4X2
    given: {a0: 3, tiles: {T#1: U4X2 layout=ColumnMajor valid=1021x1 repeat | 15 | 6 | 2 | 7 | 11}}
    run: BSTART.GMOV U4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 layout=ColumnMajor pe_mask=1000 valid=1021x1 repeat | 15 | 6 | 2 | 7 | 11}}
  - name: local, 3 by 19 of BF16
    given:
      a0: 3
      tiles:
        T#1: &tile16 BF16 shape=16x32 layout=ZN valid=3x19 repeat
         | snan 0xe35d -0.0146 -984 -231 0x1d12 -28288
         | 1.21e16 2.54e22 8.8e-37 0xad11 0x1697 1.99e8 0x23b9
         | 0x963a 0xfe5d 1.52e9 2.57e14 -9e-36 0xd5fb 0x3941
    run: BSTART.GMOV BF16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile16
  - name: local, 1 by 67 of S32
    given: {a0: 3, tiles: {T#1: &tile17 S32 valid=1x67 repeat | 0x13289a57 0x21c52618 0x29c55066 0x01dfbf9f 0x2804283b 0xf3941e37 0xd73e75ce}}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile17}}
  - name: local, 1 by 64 of HF32
    given: {a0: 1, tiles: {T#1: &tile18 HF32 layout=ColumnMajor valid=1x64 repeat | snan 0x7d1a8000 19.266 0xebc33000 0x5d246000 0xe0916000 0xc1a34000}}
    run: BSTART.GMOV HF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile18}}
  - name: local, 1 by 259 of FP16
    given: {a0: 2, tiles: {T#1: FP16 valid=1x259 repeat | snan 2966 0xa02b 90.8125 0x8451 -0.0686 -303.25}}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0001 valid=1x259 repeat | snan 2966 0xa02b 90.8125 0x8451 -0.0686 -303.25}}
  - name: local, 67 by 1 of S32
    given: {a0: 3, tiles: {T#1: S32 valid=67x1 repeat | 0x7b2ecba7 | 0x82a5ae94 | 0x60e97a32 | 0xa35b3ee1 | 0x3ea20bc1}}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=67x1 repeat | 0x7b2ecba7 | 0x82a5ae94 | 0x60e97a32 | 0xa35b3ee1 | 0x3ea20bc1}}
