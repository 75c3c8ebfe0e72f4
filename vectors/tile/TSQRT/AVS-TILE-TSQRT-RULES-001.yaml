id: AVS-TILE-TSQRT-RULES-001
summary: "TSQRT: crowded core, floats, flags, small sources, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, defaults, kinds, spare room"
instruction: TSQRT
origin: avs fill, with the model's results
run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5 0.75 1.25 | 2 3 2.5}}
  expect: {flags: inexact, tiles: {U#1: FP16 | 1.225 0.866 1.118 | 1.414 1.732 1.581}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {U#1: FP16 | 1.225 0.866 1.118 | 1.414 1.732 1.581}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x89db1063c3ee5f5b, GLOBAL_PTR: 0x9f46405712abfa86}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x466d2d3c74724704, ETEMP_ACR0: 0x38fc920d95b65d73, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1110 | 1.225 0.866 1.118 | 1.414 1.732 1.581}}
- rule: The root is rounded to nearest even
  tags: [numeric-profile]
  cases:
  - name: FP64 corners
    given:
      tiles:
        T#1: FP64
         | 2 3 0.5 2.25 10 0.3 0x3ff0000000000001 0x3fefffffffffffff
         | 5e-324 0x0000000000000003 0x000fffffffffffff 0x0010000000000001 0x7fefffffffffffff 0x3fedaacd7aa5d923 0x3ff1a2aa20165747 0x3ff0d81b308e4682
         | 0x400c4ebc2143af5d 0x28806e015b57347e 0x188b6d27545d034e 0x79cef94ca5b174da 0x655f76da4c881cc1 0x53954936c172e349 0x5e615259fc5850bf 0x0b9dd9d7f754b849
         | 0x600abce66851ddab 0x32f27308cb63a5ba 0x670dc4dd4b25f0d5 0x45302ad3d2477495 0x508cd5413e28271e 0x0fa9522675cad5d0 0x33cb5795d89c3626 0x54b2eb5889291b5a
         | 0x404cd29668bcb387 0x223c10f97e144358 0x6f85a2d718f86a7d 0x64beb222b9bd4f27 0x2ffb097d94c266a8 0x3ffd0f1000000000 0x401ddbe825df3cc8 0x402ed76b34e19527
         | 0x3fe0661ab95ab402 0x3fd8a0666bc0d76d 0x401cdb9519ef72f4 0x40202b357cd7a25f 0x3fd04cdf02748799 0x4016bf22ce93b9d4 0x3fdadd0bb2567c3c 0x3fd256565cadcbf4
         | 0x3fd2b035c1197f48 0x3feffffffffffffa 0x0000000000000007 0x000000000000000b 0x0000000000000013 0x000000000000002b 0x0000000000000075 0x00000000000000c5
         | 0x0000000000000133 0x00000000000003ed 0x00000000000005c3 0x0000000000000b0b 0x00000000000010c1 0x0000000000003f6f 0x0000000000004407 0x00000000000095b1
         | 0x000000000001a2df 0x0000000000033bd5 0x000000000007e685 0x00000000000d139b 0x000000000011ddd1 0x0000000000399d41 0x00000000007beff9 0x000000000097c597
         | 0x00000000013829b1 0x000000000368a72f 0x000000000618c7a5 0x0000000008b8c0d3 0x000000001a5dc155 0x0000000025c33bcf 0x0000000050804fb7 0x00000000f06d76e9
         | 0x000000010ac5d53d 0x000000035183e475 0x0000000409d99ccd 0x0000000a1958fa5b 0x00000017edf4a1bf 0x000000289501335f 0x0000006f52943671 0x000000f874e091c5
         | 0x000001155238f4bb 0x0000024f82ae5855 0x000005e019670429 0x00000e491a01d09b 0x0000142550f64b5f 0x00002bcae3821fd1 0x00005097dd4b26ab 0x0000bc4a699c0163
         | 0x00019e77dd3c154b 0x000356db25bcb9e3 0x00040ff9501c7751 0x0009d6cd157d6a27 0 -0 -5e-324 1.5
         | -1.5 inf -inf 0xfff8000000000001 snan 2 3 0.5
    run: BSTART.SFU TSQRT, FP64; C.B.DIMI 8, 14, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP64
         | 0x3ff6a09e667f3bcd 0x3ffbb67ae8584caa 0x3fe6a09e667f3bcd 1.5 0x40094c583ada5b53 0x3fe186f174f88472 1 0x3fefffffffffffff
         | 0x1e60000000000000 0x1e6bb67ae8584caa 0x1fffffffffffffff 0x2000000000000000 0x5fefffffffffffff 0x3feecfc060a9fc2f 0x3ff0cc3d7f7b9401 0x3ff06aaa0e21cd25
         | 0x3ffe18e28c5c6866 0x3436ede38d621123 0x2c3da003f564bd00 0x5cdf7b94560676fa 0x52a66fecda5d212b 0x49c2746711edc22b 0x4f278b1f668fa77b 0x25c5daba99274763
         | 0x4ffd403804576a61 0x39712e5b85397661 0x537edd45fdc209dc 0x4290155ba7d0f228 0x483e601182b25787 0x27cc7718b12ed904 0x39dd945b9a9ec1d6 0x4a51660691996bb3
         | 0x401e5ea9cc9c981d 0x311530e92249bdb4 0x57ba50092e30837f 0x5256295a20ac6cf5 0x37f4cc830190ba93 0x3ff5900000000000 0x4005db7bee4ab1b0 0x400f6a57a4cd471a
         | 0x3fe6e85f7fa4fcf3 0x3fe3d99dbc416c7b 0x40057cddf2eeea09 0x4006bf17889cbd8b 0x3fe02641c48067d6 0x400313ce6ff380b8 0x3fe4bb639c98c0b5 0x3fe120f999e99374
         | 0x3fe14ac03ef7226d 0x3feffffffffffffd 0x1e752a7fa9d2f8ea 0x1e7a887293fd6f34 0x1e816f8334644df9 0x1e8a3ad12a1da160 0x1e95a22073490377 0x1e9c12432fec0329
         | 0x1ea1857b7bee690d 0x1eafb3a4e7234910 0x1eb333eeeb594349 0x1eba95b37de099fa 0x1ec05f63a719832f 0x1ecfdbab605c8379 0x1ed07ee8b0f280bb 0x1ed8783d7708c9b2
         | 0x1ee47762176a8694 0x1eecc5a666bea9d3 0x1ef67c789cb6741a 0x1efcede32bd7eb1d 0x1f00e851dc358eb0 0x1f0e5c938f65e12e 0x1f1643f383ab4c41 0x1f18a39ed727c5ad
         | 0x1f21ab0aa4035c81 0x1f2d8a6b6e581007 0x1f33c0dbc283e39c 0x1f37a04221803a05 0x1f448a0a8c67a00f 0x1f48949d249bca5e 0x1f51f1ca5c1422fa 0x1f5f02eec23afd57
         | 0x1f60554b5117ebfd 0x1f6d257d5c99caf6 0x1f7013a727b1b677 0x1f796c53fe046e66 0x1f83912ed7a8dafd 0x1f897b4b3c8d8278 0x1f951a164b0fb5c5 0x1f9f8667012afc1f
         | 0x1fa0a72897c25d1e 0x1fa8522c4a5adb78 0x1fb364301bd9368d 0x1fbe3cab322b4e75 0x1fc1f42010f3cb07 0x1fca786a3cdcc326 0x1fd1f46a317a40de 0x1fdb719d84bd3ad6
         | 0x1fe45bc62b330126 0x1fed3ce869cba126 0x1ff01fd2fa058abb 0x1ff918053539b125 0 -0 nan 0x3ff3988e1409212e
         | nan inf nan nan nan 0x3ff6a09e667f3bcd 0x3ffbb67ae8584caa 0x3fe6a09e667f3bcd
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32 valid=11x8 cycle | 2 3 0.5 2.25 10 0.3 0x3f800001 0x3f7fffff 1e-45 4e-45 0x007fffff 0x00800001 0x7f7fffff 0x3f75a97d 0x3fb98f35 0x3faa16e5 0x407a20ce 0x387a2743 0x679fc8b1 0x4cf1d774 0x331c1bc5 0x597dff44 0x1938a7d6 0x219728cc 0x22542c28 0x6d2fc5aa 0x520616a1 0x7a8336ed 0x7cf24381 0x7346c917 0x75c80a24 0x2491d918 0x1cee2058 0x3d04ddf3 0x0561da20 0x15f72f93 0x5bf2f825 0x3e7fffff 0x3e100000 0x3f2e5955 0x410daf8f 0x3e440587 0x40038cc2 0x3fddf41a 0x3dab4949 0x3e50d003 0x4065a103 0x3f5dc416 0x3f7ffffb 0x3f5ae03b 0x3f2e292a 7e-45 2.1e-44 2.4e-44 8.8e-44 0x0000007f 0x00000081 3.6e-43 0x000003a3 0x00000427 0x00000a2b 0x00001017 0x00003acb 0x00005ae7 0x000089c7 0x00018e6d 0x00026e23 0x00078921 0x000fefc9 0x00174101 0x00320d5d 0x0049e563 0 -0 -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP32 valid=11x8 cycle | 0x3fb504f3 0x3fddb3d7 0x3f3504f3 1.5 0x404a62c2 0x3f0c378c 1 0x3f7fffff 0x1a3504f3 0x1a9cc471 0x1fffffff 0x20000000 0x5f7fffff 0x3f7ac71c 0x3f9a1d95 0x3f938d30 1.97693 0x3bfd0f4f 0x538f02ff 0x462ff141 0x3947e8cf 0x4c7eff21 0x2c596bbe 0x308b1939 0x30e90eeb 0x56542064 0x48b94644 0x5d0198e9 0x5e30188a 0x5961960b 0x5aa0040e 0x3208a205 0x2e2e95f1 0x3e386dc0 0x22707439 0x2ab1e032 0x4db05a25 0x3effffff 0.375 0x3f53441a 0x403e7370 0x3ee00329 0x3fb78325 0x3fa88d85 0x3e9411d9 0x3ee734a0 0x3ff274ca 0x3f6e44d9 0x3f7ffffd 0x3f6cb617 0x3f5326e9 0x1aca62c2 0x1b2f456f 0x1b3a9728 0x1bb3997c 0x1bfeff7f 0x1c007fc0 0x1c355f5f 0x1cac9a85 0x1cb86f2c 0x1d104e24 0x1d3586e0 0x1dad7fd1 0x1dd7bc67 0x1e04cc79 0x1e61d417 0x1e8d18d8 0x1ef875a2 0x1f34a922 0x1f5a3ab4 0x1fa01560 0x1fc282fa 0 -0 nan 0x3f9cc471 nan inf nan nan nan
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | 2 3 0.5 2.25 10 0.3 1.001 0.9995
         | 1e-41 3e-41 0x007fe000 0x00802000 0x7f7fe000 0.7114 1.968 1.196
         | 2.648 0x30d34000 0x6aed2000 2.054e8 7.15e27 0x67258000 0x6d3d0000 0x06ef6000
         | 0x22bb2000 0x781a6000 34528 0x59172000 2.77e25 0x374e4000 1.39e-7 0x38b12000
         | 64416 0x24d9e000 0x74d4c000 0x5c7d0000 0x22be4000 0.8213 0.08527 13.55
         | 0.579 0.291 0.7095 5.617 0.7534 4.957 0.831 0.9985
         | 0.9136 0.997 8e-41 1e-40 2.2e-40 6.5e-40 0x000ee000 0x00186000
         | 0x0035e000 0x00466000 0 -0 -1e-41 1.5 -1.5 inf
         | -inf 0xffc02000 snan 2 3 0.5 2.25 10
    run: BSTART.SFU TSQRT, TF32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: TF32
         | 1.414 1.732 0.707 1.5 3.162 0.548 1 0.9995
         | 0x1d800000 0x1dddc000 0x1fffe000 0x20000000 0x5f7fe000 0.8433 1.402 1.09375
         | 1.627 0x38248000 0x552e4000 14328 8.46e13 8.84e11 0x565c0000 0x232f0000
         | 0x311ac000 0x5bc6c000 185.875 5.158e7 5.26e12 0x3b65c000 0x39c38000 0.00919
         | 253.75 9.72e-9 0x5a250000 5.337e8 2.27e-9 0.90625 0.292 3.68
         | 0.761 0.5396 0.8423 2.37 0.868 2.227 0.9116 0.999
         | 0.956 0.9985 0x1e296000 0x1e400000 0x1e8b8000 0x1ef1a000 0x1f2e8000 0x1f5f6000
         | 0x1fa62000 0x1fbde000 0 -0 nan 1.225 nan inf
         | nan nan nan 1.414 1.732 0.707 1.5 3.162
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 2 3 0.5 2.25 10 0.3 1.0005 0.9998
         | 6e-42 2e-41 0x007ff000 0x00801000 0x7f7ff000 0.9365 1.433 1.4517
         | 3.805 0x5f32b000 0x306be000 3022848 1.848e8 0x724bd000 0x36bfb000 0x06cc3000
         | 6537216 0x7ed18000 4.787e7 0x720ed000 0x57046000 0x57adf000 0x6ef36000 1614336
         | 0x720e7000 0x2f895000 0x34a6a000 0x6fe96000 0x11be8000 15.996 0.0625 1.9043
         | 0.9124 14.48 1.873 0.9155 0.12082 3.052 0.3479 0.579
         | 0.6147 0.3838 0.3228 4e-41 5e-41 1e-40 0x0002b000 5e-40
         | 0x000f9000 0x0015d000 0x003af000 0x007ef000 0 -0 -6e-42 1.5
         | -1.5 inf -inf 0xffc01000 snan 2 3 0.5
    run: BSTART.SFU TSQRT, HF32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: HF32
         | 1.414 1.732 0.707 1.5 3.162 0.5479 1 0.9998
         | 0x1d350000 0x1d9cc000 0x1ffff000 0x20000000 0x5f7ff000 0.9678 1.1973 1.205
         | 1.9507 3.588e9 0x37f5c000 1738.5 13596 0x58e47000 0.00239 0x2321b000
         | 2557 1.18e19 6920 0x58bf3000 0x4b381000 0x4b953000 0x57308000 1270.5
         | 0x58bef000 1.58e-5 0x3a121000 3.8e14 0x289c2000 3.999 0.25 1.38
         | 0.955 3.806 1.3687 0.9568 0.3475 1.747 0.5898 0.761
         | 0.784 0.6196 0.568 0x1def7000 0x1e07c000 0x1e3a9000 0x1e946000 0x1ed31000
         | 0x1f328000 0x1f536000 0x1fadb000 0x1ffef000 0 -0 nan 1.2246
         | nan inf nan nan nan 1.414 1.732 0.707
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 2 3 0.5 2.25 10 0.3 1.001 0.9995
         | 6e-8 2e-7 6.1e-5 6.11e-5 65504 0.5327 1.383 1.634
         | 2.8125 9.56e-5 0.005 8.98 0.2042 0.1222 2110 1.432
         | 0x4f1e 0.00814 0.01915 0.00206 262 13.73 0.01659 132.375
         | 0x1302 0x4c1a 0x1f5e 0.2112 0.2499 0x4308 0.0844 14.305
         | 0.1793 0.219 0.5244 0.1913 1.489 0.1747 0x35e0 0.9985
         | 0.9136 0.746 3e-7 5.4e-7 1.4e-6 2.44e-6 7.57e-6 0x00bb
         | 1.7e-5 4.31e-5 0 -0 -6e-8 1.5 -1.5 inf
         | -inf 0xfe01 snan 2 3 0.5 2.25 10
    run: &run1 BSTART.SFU TSQRT, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16
         | 1.414 1.732 0.707 1.5 3.162 0.548 1 0.9995
         | 0x0c00 0x0eee 0.00781 0x2000 255.875 0.73 1.176 1.278
         | 1.677 0.00978 0.07074 2.996 0.452 0.3496 45.9375 1.196
         | 5.336 0.0902 0.1384 0.04538 16.1875 3.705 0.1288 11.51
         | 0.02925 4.05 0.08484 0.4595 0.4998 1.875 0.2905 3.78125
         | 0.4236 0.468 0.724 0.4373 1.221 0.418 0.606 0.999
         | 0.956 0.864 0x1079 0x1200 0x14cc 0x1667 0.00275 0x1ad6
         | 0.00412 0x1eb9 0 -0 nan 1.225 nan inf
         | nan nan nan 1.414 1.732 0.707 1.5 3.162
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16 valid=9x8 cycle | 2 3 0.5 2.25 10 0.3 1.01 0.996 9e-41 3e-40 0x007f 0x0081 3.39e38 0.645 1.87 0x3fbe 0x402f 3.1e-33 0x03a6 5.1e20 1957888 1.225e9 9.7e34 8.86e7 4.92e32 7.4e9 1.47e31 1605632 8e24 3.88e34 0x2f00 1.57e-6 0x21a1 8.6e7 1.53e21 0x2bf7 0x19d6 0.249 7.5625 0.309 0.15625 5.6875 6.15625 12.8125 5.59375 0x4059 1.23 0.71875 0x3e98 0.832 0x3f7a 5e-40 8e-40 1.9e-39 3.6e-39 8.4e-39 0 -0 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan
    run: BSTART.SFU TSQRT, BF16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: BF16 valid=9x8 cycle | 1.414 0x3fde 0.707 1.5 3.15625 0x3f0c 1 0.996 9.6e-21 0x1e9d 0x1fff 0x2000 1.84e19 0x3f4e 1.37 1.21875 1.65625 0x2480 9.9e-19 2.25e10 1400 35072 3.1e17 9408 2.22e16 86016 3.84e15 1264 2.83e12 1.97e17 1.08e-5 0.00125 1.05e-9 9280 3.92e10 0x35b2 0x2ca6 0.498 2.75 0x3f0e 0.395 0x4019 0x401f 0x4065 0x4017 1.84375 0x3f8e 0.848 0.543 0x3f6a 0.99 0x1eca 0x1f08 0x1f4f 0x1f8d 0x1fd8 0 -0 nan 1.23 nan inf nan nan nan
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | 0 0x01 0x02 0x03 0x04 0x05 0x06 0.014
         | 0x08 0.018 0x0a 0.021 0x0c 0.025 0x0e 0.03
         | 0.03125 0x11 0x12 0x13 0x14 0x15 0x16 0x17
         | 0.0625 0x19 0x1a 0x1b 0.09375 0x1d 0x1e 0x1f
         | 0.125 0x21 0.15625 0x23 0.1875 0x25 0.21875 0x27
         | 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
         | 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
         | 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75
         | 4 4.5 5 5.5 6 6.5 7 7.5
         | 8 9 10 11 12 13 14 15
         | 16 18 20 22 24 26 28 30
         | 32 36 40 44 48 52 56 60
         | 64 72 80 88 96 104 112 120
         | 128 144 160 176 192 208 224 240
         | 256 288 320 352 384 416 448 nan
         | -0 0x81 0x82 0x83 0x84 0x85 0x86 -0.014
         | 0x88 -0.018 0x8a -0.021 0x8c -0.025 0x8e -0.03
         | 0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97
         | -0.0625 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
         | -0.125 0xa1 0xa2 0xa3 -0.1875 0xa5 0xa6 0xa7
         | -0.25 0xa9 -0.3125 0xab -0.375 0xad -0.4375 0xaf
         | -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375
         | -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75
         | -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
         | -8 -9 -10 -11 -12 -13 -14 -15
         | -16 -18 -20 -22 -24 -26 -28 -30
         | -32 -36 -40 -44 -48 -52 -56 -60
         | -64 -72 -80 -88 -96 -104 -112 -120
         | -128 -144 -160 -176 -192 -208 -224 -240
         | -256 -288 -320 -352 -384 -416 -448 0xff
    run: BSTART.SFU TSQRT, E4M3; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: E4M3
         | 0 0x13 0.0625 0x1a 0x1b 0x1d 0x1e 0x1f
         | 0.125 0.125 0x21 0x21 0.15625 0.15625 0x23 0x23
         | 0x23 0.1875 0x25 0x25 0.21875 0.21875 0x27 0x27
         | 0.25 0.25 0.28125 0.28125 0.3125 0.3125 0.34375 0.34375
         | 0.34375 0.375 0.40625 0.40625 0.4375 0.4375 0.46875 0.46875
         | 0.5 0.5 0.5625 0.5625 0.625 0.625 0.6875 0.6875
         | 0.6875 0.75 0.8125 0.8125 0.875 0.875 0.9375 0.9375
         | 1 1 1.125 1.125 1.25 1.25 1.375 1.375
         | 1.375 1.5 1.625 1.625 1.75 1.75 1.875 1.875
         | 2 2 2.25 2.25 2.5 2.5 2.75 2.75
         | 2.75 3 3.25 3.25 3.5 3.5 3.75 3.75
         | 4 4 4.5 4.5 5 5 5.5 5.5
         | 5.5 6 6.5 6.5 7 7 7.5 7.5
         | 8 8 9 9 10 10 11 11
         | 11 12 13 13 14 14 15 15
         | 16 16 18 18 20 20 22 nan
         | -0 nan*7
         (| nan*8)*15
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | 0 2e-5 3e-5 5e-5 6e-5 8e-5 9e-5 0.0001
         | 0.00012 0.00015 0.00018 0.0002 0.00024 0.0003 0.00037 0.0004
         | 0.0005 0.0006 0.0007 0.0009 0x14 0.0012 0.0015 0.0017
         | 0x18 0.0024 0.003 0.0034 0x1c 0.005 0x1e 0.007
         | 0x20 0x21 0x22 0.014 0x24 0x25 0x26 0x27
         | 0.03125 0x29 0x2a 0x2b 0.0625 0x2d 0.09375 0x2f
         | 0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375
         | 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7
         | 8 10 12 14 16 20 24 28
         | 32 40 48 56 64 80 96 112
         | 128 160 192 224 256 320 384 448
         | 512 640 768 896 1024 1280 1536 1792
         | 2048 2560 3072 3584 4096 5120 6144 7168
         | 8192 10240 12288 14336 16384 20480 24576 28672
         | 32768 40960 49152 57344 inf snan nan 0x7f
         | -0 -2e-5 -3e-5 -5e-5 -6e-5 -8e-5 -9e-5 -0.0001
         | 0x88 0x89 0x8a -0.0002 0x8c -0.0003 0x8e -0.0004
         | -0.0005 -0.0006 -0.0007 -0.0009 0x94 -0.0012 -0.0015 -0.0017
         | 0x98 -0.0024 -0.003 -0.0034 0x9c -0.005 0x9e -0.007
         | 0xa0 0xa1 0xa2 -0.014 0xa4 0xa5 0xa6 0xa7
         | 0xa8 0xa9 0xaa 0xab -0.0625 0xad 0xae 0xaf
         | -0.125 0xb1 -0.1875 0xb3 -0.25 -0.3125 -0.375 -0.4375
         | -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7
         | -8 -10 -12 -14 -16 -20 -24 -28
         | -32 -40 -48 -56 -64 -80 -96 -112
         | -128 -160 -192 -224 -256 -320 -384 -448
         | -512 -640 -768 -896 -1024 -1280 -1536 -1792
         | -2048 -2560 -3072 -3584 -4096 -5120 -6144 -7168
         | -8192 -10240 -12288 -14336 -16384 -20480 -24576 -28672
         | -32768 -40960 -49152 -57344 -inf 0xfd 0xfe 0xff
    run: BSTART.SFU TSQRT, E5M2; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: E5M2
         | 0 0x1c 0x1e 0.007 0x20 0x20 0x21 0x21
         | 0x22 0x22 0.014 0.014 0x24 0x24 0x25 0x25
         | 0x26 0x26 0x27 0x27 0.03125 0.03125 0x29 0x29
         | 0x2a 0x2a 0x2b 0x2b 0.0625 0.0625 0x2d 0x2d
         | 0.09375 0.09375 0x2f 0x2f 0.125 0.125 0.15625 0.15625
         | 0.1875 0.1875 0.21875 0.21875 0.25 0.25 0.3125 0.3125
         | 0.375 0.375 0.4375 0.4375 0.5 0.5 0.625 0.625
         | 0.75 0.75 0.875 0.875 1 1 1.25 1.25
         | 1.5 1.5 1.75 1.75 2 2 2.5 2.5
         | 3 3 3.5 3.5 4 4 5 5
         | 6 6 7 7 8 8 10 10
         | 12 12 14 14 16 16 20 20
         | 24 24 28 28 32 32 40 40
         | 48 48 56 56 64 64 80 80
         | 96 96 112 112 128 128 160 160
         | 192 192 224 224 inf nan nan nan
         | -0 nan*7
         (| nan*8)*15
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0x7fc1}}
    run: BSTART.SFU TSQRT, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | nan}}
  - name: snan, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | snan}}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 | nan}}
  - name: 0, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 0}}
    run: BSTART.SFU TSQRT, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0}}
  - name: 1.5, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 1.5}}
    run: &run2 BSTART.SFU TSQRT, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero inexact, tiles: {U#1: FP16 | 1.225}}
  - name: "-inf, in E5M2"
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | -inf}}
    run: BSTART.SFU TSQRT, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {U#1: E5M2 | nan}}
  - name: "-max, in FP32"
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0xff7fffff}}
    expect: {flags: invalid overflow, tiles: {U#1: FP32 | nan}}
  - name: even GRS 001, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.9043}}
    run: BSTART.SFU TSQRT, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero inexact, tiles: {U#1: HF32 | 1.38}}
  - name: nan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run2
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run2
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5}}
    run: *run2
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.225}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: *run1
    expect: {flags: invalid, tiles: {U#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3f9cc471}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: FP16 shape=16x4 | 2}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: FP16 | 1.5 1.75 3 | 1.25 0.75 2.5}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP16
    breaks: source-allocated
  - name: the first source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E4M3 | 3 3.5 1.5 | 0.75 1.25 _}}
    run: BSTART.SFU TSQRT, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in TF32
    breaks: source-row-major
    given: {tiles: {T#1: TF32 layout=ColumnMajor | 2 1.5 1.25 | 0.75 2.5 1.75}}
    run: &run3 BSTART.SFU TSQRT, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in FP64
    breaks: source-indexable
    given: {tiles: {T#1: FP64 layout=NZ | 2.5 0.75 3.5 | 1.75 3 2}}
    run: &run4 BSTART.SFU TSQRT, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in FP64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: S64
         | 0x4000000000000000 0x3fe8000000000000 0x4008000000000000
         | 0x400c000000000000 0x4004000000000000 0x3ffc000000000000
    run: *run4
  - name: the first source with another valid row, in HF32
    given: {tiles: {T#1: HF32 | 0.5 3 1.5 | 2.5 0.75 2 | 2.5 0.75 2}}
    run: &run5 BSTART.SFU TSQRT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in TF32
    given: {tiles: {T#1: TF32 | 1.5 0.75 3.5 3.5 | 1.25 1.75 2.5 2.5}}
    run: *run3
  - name: the first source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 shape=32x4 pad=2e-5 | 3 0.5 | 2.5 2}}
    run: BSTART.SFU TSQRT, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 shape=16x8 | 0.5 2 2.5 | 3.5 1.25 0.75}}
    run: BSTART.SFU TSQRT, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=32x4 | 1.25 0.75 3.5 | 1.75 0.5 1.5}}
  - name: LB0 of one more, in FP32
    given: {tiles: {T#1: FP32 | 2.5 1.25 3 | 2 0.75 0.5}}
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in HF32
    given: {tiles: {T#1: HF32 | 0.5 3 1.5 | 2.5 0.75 2}}
    run: BSTART.SFU TSQRT, HF32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E5M2
    given: {tiles: {T#1: E5M2 | 3 0.5 0.75 | 2.5 2 1.5}}
    run: BSTART.SFU TSQRT, E5M2; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in BF16
    given: {tiles: {T#1: BF16 | 0.5 2 2.5 | 3.5 1.25 0.75}}
    run: BSTART.SFU TSQRT, BF16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in FP16
    given: {tiles: {T#1: FP16 | 1.25 0.75 3.5 | 1.75 0.5 1.5}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 | 2 0.75 3 | 3.5 2.5 1.75}}
    run: BSTART.SFU TSQRT, FP64; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 0.5 3 1.5 | 2.5 0.75 0x3f000800}}
    run: *run5
  - name: the first destination of twice the size, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=2x128 | 2 2.5 3.5 | 3 0.5 0.75}}
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | 2.5 3.5 1.5 | 3 1.25 0.5}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TSQRT, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | 1.5 1.75 3.5 | 3 0.5 2}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [numeric-profile, tile-capacity]
    given: {tile_capacity: 1024}
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.225 1.323 1.871 | 1.732 0.707 1.414}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 | 1.414 1.323}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 shape=128x2 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=128x2 pe_mask=1000 | 1.414 1.323}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 shape=256x2 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=256x2 pe_mask=1000 | 1.414 1.323}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 shape=1024x2 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=1024x2 pe_mask=1000 | 1.414 1.323}}
  - name: 8192 bytes
    given: {tiles: {N#1: FP16 shape=2048x2 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 shape=2048x2 pe_mask=1000 | 1.414 1.323}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 shape=4096x2 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=4096x2 pe_mask=1000 | 1.414 1.323}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 shape=8192x2 pe_mask=1000 | 2 1.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=8192x2 pe_mask=1000 | 1.414 1.323}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 | 2.5}}
    run: BSTART.SFU TSQRT, FP32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pe_mask=0100 | 0x3fca62c2}}
  - name: one row, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0010 | 3.5 0.75 3 1.25 2.5 1.5}}
    run: BSTART.SFU TSQRT, HF32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0010 pad=0 | 1.8706 0.866 1.732 1.118 1.581 1.2246}}
  - name: past 16 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=2x19 repeat | 0.5 1.25 0.75 2.5 1.25 1.5 3 | 3.5 2 0.5 1.75 1.75 1.5 2}}
    run: BSTART.SFU TSQRT, TF32; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 pe_mask=1100 valid=2x19 repeat pad=0xff7fe000
         | 0.707 1.118 0.866 1.581 1.118 1.225 1.732
         | 1.871 1.414 0.707 1.323 1.323 1.225 1.414
  - name: past 32 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0001 valid=2x33 repeat | 1.25 2 0.5 3 1.5 1.75 2 | 0.5 2.5 3.5 2.5 1.25 3.5 1.5}}
    run: BSTART.SFU TSQRT, HF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=0001 valid=2x33 repeat pad=0x7f7ff000
         | 1.118 1.414 0.707 1.732 1.2246 1.3228 1.414
         | 0.707 1.581 1.8706 1.581 1.118 1.8706 1.2246
  - name: past 128 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1110 valid=1x131 repeat | 1.75 1.5 0.75 0.5 2.5 3 3.5}}
    run: BSTART.SFU TSQRT, TF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pe_mask=1110 valid=1x131 repeat pad=0 | 1.323 1.225 0.866 0.707 1.581 1.732 1.871}}
  - name: past 16 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=19x2 repeat | 0.75 2 | 3.5 1.25 | 1.5 3.5 | 2.5 2.5 | 0.5 3}}
    run: BSTART.SFU TSQRT, FP32; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=1000 valid=19x2 repeat pad=0x7f7fffff
         | 0x3f5db3d7 0x3fb504f3
         | 0x3fef7751 0x3f8f1bbd
         | 0x3f9cc471 0x3fef7751
         | 0x3fca62c2*2
         | 0x3f3504f3 0x3fddb3d7
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 valid=131x1 repeat | 1.75 | 3.5 | 0.5 | 0.75 | 3}}
    run: BSTART.SFU TSQRT, TF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 valid=131x1 repeat | 1.323 | 1.871 | 0.707 | 0.866 | 1.732}}
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1100 valid=8x4 repeat
         | 1.5 1.75 0.5 0.75
         | 0.75 1.5 1.75 0.75
         | 3 2 2.5 2
         | 3.5 2.5 3 3
         | 1.5 1.25 3.5 2
    run: BSTART.SFU TSQRT, HF32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=1100 valid=8x4 repeat
         | 1.2246 1.3228 0.707 0.866
         | 0.866 1.2246 1.3228 0.866
         | 1.732 1.414 1.581 1.414
         | 1.8706 1.581 1.732 1.732
         | 1.2246 1.118 1.8706 1.414
  - name: one element, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1110 | 1.25}}
    run: BSTART.SFU TSQRT, E4M3; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1110 pad=-448 | 1.125}}
  - name: past 8 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 valid=3x9 repeat
         | 0.75 2 3 1.75 0.5 0.5 3.5
         | 2 3 1.25 2.5 2.5 3 1.5
         | 2 1.25 3.5 3.5 1.25 1.5 1.75
    run: BSTART.SFU TSQRT, E5M2; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 valid=3x9 repeat pad=0
         | 0.875 1.5 1.75 1.25 0.75 0.75 1.75
         | 1.5 1.75 1 1.5 1.5 1.75 1.25
         | 1.5 1 1.75 1.75 1 1.25 1.25
  - name: past 16 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0100 valid=2x19 repeat | 0.5 1.25 2.5 3 0.5 3 1.25 | 1.5 3.5 0.75 2 1.75 3.5 1.5}}
    run: BSTART.SFU TSQRT, E4M3; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0100 valid=2x19 repeat
         | 0.6875 1.125 1.625 1.75 0.6875 1.75 1.125
         | 1.25 1.875 0.875 1.375 1.375 1.875 1.25
  - name: past 32 columns, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1000 valid=2x33 repeat | 2.5 3 0.5 1.75 1.25 2 1.25 | 2.5 1.5 0.75 3 1.75 3.5 2}}
    run: BSTART.SFU TSQRT, E5M2; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=1000 valid=2x33 repeat pad=-57344
         | 1.5 1.75 0.75 1.25 1 1.5 1
         | 1.5 1.25 0.875 1.75 1.25 1.75 1.5
  - name: past 128 columns, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=2x131 repeat | 3.5 1.5 2 2.5 1.25 3 1.25 | 0.5 0.75 2 2.5 0.75 1.5 0.5}}
    run: BSTART.SFU TSQRT, E5M2; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=0001 valid=2x131 repeat pad=57344
         | 1.75 1.25 1.5 1.5 1 1.75 1
         | 0.75 0.875 1.5 1.5 0.875 1.25 0.75
  - name: past 16 rows, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0010 valid=19x2 repeat | 3.5 2 | 3 1.75 | 0.5 2 | 1.25 1.25 | 2.5 3.5}}
    run: BSTART.SFU TSQRT, E4M3; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0010 valid=19x2 repeat pad=0
         | 1.875 1.375
         | 1.75 1.375
         | 0.6875 1.375
         | 1.125 1.125
         | 1.625 1.875
  - name: past 128 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0010 valid=131x2 repeat | 1.75 2.5 | 1.5 3.5 | 3.5 0.75 | 0.5 3 | 0.5 1.5}}
    run: BSTART.SFU TSQRT, E5M2; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0010 valid=131x2 repeat | 1.25 1.5 | 1.25 1.75 | 1.75 0.875 | 0.75 1.75 | 0.75 1.25}}
  - name: no padding, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=32x4 repeat
         | 2 1.5 1.25 2
         | 1.25 0.5 0.75 0.5
         | 3 3 3.5 1.75
         | 1.25 0.75 1.5 1.75
         | 2.5 2 0.75 1.5
    run: BSTART.SFU TSQRT, E4M3; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0001 valid=32x4 repeat
         | 1.375 1.25 1.125 1.375
         | 1.125 0.6875 0.875 0.6875
         | 1.75 1.75 1.875 1.375
         | 1.125 0.875 1.25 1.375
         | 1.625 1.375 0.875 1.25
  - name: one column, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0100 | 0.75 | 2 | 2.5 | 1.5 | 1.25 | 0.75}}
    run: BSTART.SFU TSQRT, FP64; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0100 | 0x3febb67ae8584caa | 0x3ff6a09e667f3bcd | 0x3ff94c583ada5b53 | 0x3ff3988e1409212e | 0x3ff1e3779b97f4a8 | 0x3febb67ae8584caa
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=3x9 repeat
         | 2 3.5 0.75 1.5 1.25 1.75 1.5
         | 3.5 2.5 1.5 3.5 3 3 3
         | 0.75 1.25 2.5 1.75 0.5 2 0.75
    run: BSTART.SFU TSQRT, FP64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1100 valid=3x9 repeat pad=0x7fefffffffffffff
         | 0x3ff6a09e667f3bcd 0x3ffdeeea11683f49 0x3febb67ae8584caa 0x3ff3988e1409212e 0x3ff1e3779b97f4a8 0x3ff52a7fa9d2f8ea 0x3ff3988e1409212e
         | 0x3ffdeeea11683f49 0x3ff94c583ada5b53 0x3ff3988e1409212e 0x3ffdeeea11683f49 0x3ffbb67ae8584caa*3
         | 0x3febb67ae8584caa 0x3ff1e3779b97f4a8 0x3ff94c583ada5b53 0x3ff52a7fa9d2f8ea 0x3fe6a09e667f3bcd 0x3ff6a09e667f3bcd 0x3febb67ae8584caa
  - name: past 32 columns, in FP64
    given: {tiles: {T#1: FP64 valid=2x33 repeat | 2 2.5 1.75 0.75 3.5 1.25 2 | 3 0.5 2.5 0.75 3 1.25 0.5}}
    run: BSTART.SFU TSQRT, FP64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 valid=2x33 repeat pad=0
         | 0x3ff6a09e667f3bcd 0x3ff94c583ada5b53 0x3ff52a7fa9d2f8ea 0x3febb67ae8584caa 0x3ffdeeea11683f49 0x3ff1e3779b97f4a8 0x3ff6a09e667f3bcd
         | 0x3ffbb67ae8584caa 0x3fe6a09e667f3bcd 0x3ff94c583ada5b53 0x3febb67ae8584caa 0x3ffbb67ae8584caa 0x3ff1e3779b97f4a8 0x3fe6a09e667f3bcd
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x67 repeat | 2 0.5 2.5 1.75 3 1.25 1.5}}
    run: BSTART.SFU TSQRT, FP64; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1110 valid=1x67 repeat pad=0xffefffffffffffff | 0x3ff6a09e667f3bcd 0x3fe6a09e667f3bcd 0x3ff94c583ada5b53 0x3ff52a7fa9d2f8ea 0x3ffbb67ae8584caa 0x3ff1e3779b97f4a8 0x3ff3988e1409212e
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=1x131 repeat | 3.5 0.5 2 1.75 0.75 2.5 1.25}}
    run: BSTART.SFU TSQRT, FP64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1000 valid=1x131 repeat pad=0xffefffffffffffff | 0x3ffdeeea11683f49 0x3fe6a09e667f3bcd 0x3ff6a09e667f3bcd 0x3ff52a7fa9d2f8ea 0x3febb67ae8584caa 0x3ff94c583ada5b53 0x3ff1e3779b97f4a8
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=131x1 repeat | 1.5 | 0.75 | 2.5 | 1.75 | 1.25}}
    run: BSTART.SFU TSQRT, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0001 valid=131x1 repeat pad=0 | 0x3ff3988e1409212e | 0x3febb67ae8584caa | 0x3ff94c583ada5b53 | 0x3ff52a7fa9d2f8ea | 0x3ff1e3779b97f4a8
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0010
         | 2.5 1.75 0.75 2.5 1.25
         | 3 1.25 3.5 1.5 0.5
         | 1.5 2 0.75 3 2
    run: BSTART.SFU TSQRT, FP64; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 shape=4x32 pe_mask=0010
         | 0x3ff94c583ada5b53 0x3ff52a7fa9d2f8ea 0x3febb67ae8584caa 0x3ff94c583ada5b53 0x3ff1e3779b97f4a8
         | 0x3ffbb67ae8584caa 0x3ff1e3779b97f4a8 0x3ffdeeea11683f49 0x3ff3988e1409212e 0x3fe6a09e667f3bcd
         | 0x3ff3988e1409212e 0x3ff6a09e667f3bcd 0x3febb67ae8584caa 0x3ffbb67ae8584caa 0x3ff6a09e667f3bcd
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64
         | 2 3.5 2.5 1.5
         | 3 0.5 0.75 1.25
         | 0.5 2 1.5 1.75
         | 2.5 0.75 1.25 3.5
    run: BSTART.SFU TSQRT, FP64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64
         | 0x3ff6a09e667f3bcd 0x3ffdeeea11683f49 0x3ff94c583ada5b53 0x3ff3988e1409212e
         | 0x3ffbb67ae8584caa 0x3fe6a09e667f3bcd 0x3febb67ae8584caa 0x3ff1e3779b97f4a8
         | 0x3fe6a09e667f3bcd 0x3ff6a09e667f3bcd 0x3ff3988e1409212e 0x3ff52a7fa9d2f8ea
         | 0x3ff94c583ada5b53 0x3febb67ae8584caa 0x3ff1e3779b97f4a8 0x3ffdeeea11683f49
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | 2 1.75 0.5 1.25 3.5 1.5}}
    run: BSTART.SFU TSQRT, BF16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=1110 pad=0xff7f | 1.414 1.32 0.707 1.12 1.87 1.23}}
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 2 | 1.25 | 1.5 | 2.5 | 3 | 2}}
    run: BSTART.SFU TSQRT, FP16; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 pad=65504 | 1.414 | 1.118 | 1.225 | 1.581 | 1.732 | 1.414}}
  - name: past 32 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=2x33 repeat | 2.5 0.5 0.5 3 0.75 0.75 1.5 | 2.5 1.25 3.5 2 3.5 2 3}}
    run: BSTART.SFU TSQRT, FP16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0100 valid=2x33 repeat
         | 1.581 0.707 0.707 1.732 0.866 0.866 1.225
         | 1.581 1.118 1.871 1.414 1.871 1.414 1.732
  - name: past 64 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1100 valid=1x67 repeat | 1.75 3.5 1.25 2 0.5 2.5 1.5}}
    run: BSTART.SFU TSQRT, BF16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=1100 valid=1x67 repeat pad=0 | 1.32 1.87 1.12 1.414 0.707 0x3fca 1.23}}
  - name: past 128 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1100 valid=2x131 repeat | 2 1.75 2.5 2 3 0.75 1.25 | 1.75 0.75 0.5 3.5 1.25 2.5 1.5}}
    run: BSTART.SFU TSQRT, FP16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1100 valid=2x131 repeat pad=0
         | 1.414 1.323 1.581 1.414 1.732 0.866 1.118
         | 1.323 0.866 0.707 1.871 1.118 1.581 1.225
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=131x2 repeat | 0.5 0.5 | 3.5 1.75 | 1.5 0.75 | 0.75 1.75 | 1.5 3.5}}
    run: BSTART.SFU TSQRT, BF16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1000 valid=131x2 repeat pad=3.39e38
         | 0.707 0.707
         | 1.87 1.32
         | 1.23 0x3f5e
         | 0x3f5e 1.32
         | 1.23 1.87
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=4x32 pe_mask=0001
         | 2.5 0.75 1.75 1.75 1.25
         | 1.5 2.5 0.75 3 2
         | 3 0.5 1.5 0.5 1.25
    run: BSTART.SFU TSQRT, FP16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 shape=4x32 pe_mask=0001 pad=-65504
         | 1.581 0.866 1.323 1.323 1.118
         | 1.225 1.581 0.866 1.732 1.414
         | 1.732 0.707 1.225 0.707 1.118
  - name: no padding, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=16x4 repeat
         | 1.75 0.75 2 1.25
         | 3.5 3.5 1.25 0.75
         | 1.75 3 1.5 0.5
         | 2.5 2 3 1.25
         | 3.5 2.5 1.5 1.5
    run: BSTART.SFU TSQRT, BF16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=0010 valid=16x4 repeat
         | 1.32 0x3f5e 1.414 1.12
         | 1.87 1.87 1.12 0x3f5e
         | 1.32 0x3fde 1.23 0.707
         | 0x3fca 1.414 0x3fde 1.12
         | 1.87 0x3fca 1.23 1.23
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in E4M3
    given: {tiles: {T#1: E4M3 valid=2x1031 repeat | 3 3 2.5 2.5 0.75 2 0.75 | 2 3.5 1.25 1.75 1.75 1.25 0.5}}
    run: BSTART.SFU TSQRT, E4M3; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 valid=2x1031 repeat
         | 1.75 1.75 1.625 1.625 0.875 1.375 0.875
         | 1.375 1.875 1.125 1.375 1.375 1.125 0.6875
  - name: a long column, in FP16
    given: {tiles: {T#1: FP16 valid=1031x1 repeat | 3 | 1.25 | 1.75 | 2 | 1.5}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 valid=1031x1 repeat | 1.732 | 1.118 | 1.323 | 1.414 | 1.225}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.5 0.5 1.75 3 3.5 0.75 1.25
         | 1.5 3 2 0.75 3 1.25 3.5
         | 2 1.5 0.75 0.5 0.5 3.5 2.5
         | 1.75 1.5 2.5 2 0.5 1.25 1.75
         | 3 1.25 3.5 0.75 1.75 2.5 2.5
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=37x43 repeat
         | 1.225 0.707 1.323 1.732 1.871 0.866 1.118
         | 1.225 1.732 1.414 0.866 1.732 1.118 1.871
         | 1.414 1.225 0.866 0.707 0.707 1.871 1.581
         | 1.323 1.225 1.581 1.414 0.707 1.118 1.323
         | 1.732 1.118 1.871 0.866 1.323 1.581 1.581
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.5 0.5 1.25 3 1.75 2.5 0.5
         | 1.5 1.75 1.25 1.5 1.5 3.5 2.5
         | 1.25 0.5 0.5 2 3 2.5 2
         | 3 0.75 3.5 1.75 1.75 2.5 3.5
         | 2 1.25 0.75 0.75 3 2 0.75
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 0x3f9cc471 0x3f3504f3 0x3f8f1bbd 0x3fddb3d7 0x3fa953fd 0x3fca62c2 0x3f3504f3
         | 0x3f9cc471 0x3fa953fd 0x3f8f1bbd 0x3f9cc471*2 0x3fef7751 0x3fca62c2
         | 0x3f8f1bbd 0x3f3504f3*2 0x3fb504f3 0x3fddb3d7 0x3fca62c2 0x3fb504f3
         | 0x3fddb3d7 0x3f5db3d7 0x3fef7751 0x3fa953fd*2 0x3fca62c2 0x3fef7751
         | 0x3fb504f3 0x3f8f1bbd 0x3f5db3d7*2 0x3fddb3d7 0x3fb504f3 0x3f5db3d7
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=127x125 repeat
         | 1.75 0.75 0.5 1.25 3 0.75 2.5
         | 3 1.75 3 2.5 1.5 1.5 1.75
         | 1.25 1.5 2 0.5 0.75 3.5 3.5
         | 2.5 1.5 1.25 1.25 1.75 0.5 2
         | 2 0.75 2.5 2 3.5 3.5 3
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=0001 valid=127x125 repeat
         | 0x3fa953fd 0x3f5db3d7 0x3f3504f3 0x3f8f1bbd 0x3fddb3d7 0x3f5db3d7 0x3fca62c2
         | 0x3fddb3d7 0x3fa953fd 0x3fddb3d7 0x3fca62c2 0x3f9cc471*2 0x3fa953fd
         | 0x3f8f1bbd 0x3f9cc471 0x3fb504f3 0x3f3504f3 0x3f5db3d7 0x3fef7751*2
         | 0x3fca62c2 0x3f9cc471 0x3f8f1bbd*2 0x3fa953fd 0x3f3504f3 0x3fb504f3
         | 0x3fb504f3 0x3f5db3d7 0x3fca62c2 0x3fb504f3 0x3fef7751*2 0x3fddb3d7
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 0.5 0.75 -1.75 | 1.5 3 1.25
      pes:
        1: {tiles: {T#1: FP16 | 3 -2.5 0.75 | -1.25 -1.75 0.5}}
        2: {tiles: {T#1: FP16 | 1.25 2.5 -3.5 | -1.5 0.5 1.75}}
        3: {tiles: {T#1: FP16 | 2.5 1.25 -0.75 | -1.75 -1.5 -3}}
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16 | 0.707 0.866 nan | 1.225 1.732 1.118
      pes:
        1: {tiles: {U#1: FP16 | 1.732 nan 0.866 | nan nan 0.707}}
        2: {tiles: {U#1: FP16 | 1.118 1.581 nan | nan 0.707 1.323}}
        3: {tiles: {U#1: FP16 | 1.581 1.118 nan | nan nan nan}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | 1.75 2 3.5 | -2.5 3 1.5
      pes:
        1: {tiles: {T#1: FP16 | -1.75 -0.5 1.5 | 0.75 -3.5 -1.25}}
        2: {tiles: {T#1: FP16 | -3 0.75 3.5 | 2 1.25 2.5}}
        3: {tiles: {T#1: FP16 | -1.75 -1.25 0.5 | 2.5 -3 0.75}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP16 pe_mask=0001 | nan nan 0.707 | 1.581 nan 0.866}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: FP16 | 3}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.732}}
  - name: LB0 alone
    given: {tiles: {T#1: FP16 | 2 3.5 3 2.5}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.414 1.871 1.732 1.581}}
  - name: no dimensions
    given: {tiles: {T#1: FP16 | 1.75 3 1.25 | 3.5 2 2.5}}
    run: BSTART.SFU TSQRT, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.323 1.732 1.118 | 1.871 1.414 1.581}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 3 0.5 2 | 2.5 1.25 1.5}}
    run: BSTART.SFU TSQRT, FP16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  cases:
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | 1.75 1.25 3 | 0.5 3.5 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.323 1.118 1.732 | 0.707 1.871 1.225}}
