id: PTO-AVS-BLOCK-TLOAD-STRIDE-001
summary: "BSTART.TLOAD: strides"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
run: BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: DataPage, address: 0x80000400}
cases:
- name: local, an odd stride
  given: {a0: 0x41f, a1: 7, memory: {0x41e: a50bc730a50000a5 0c712ca50000a5d4 799da5}}
  run: BSTART.TLOAD U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 11 199 48 | 12 113 44 | 212 121 157}}
- name: local, rows that touch
  given: {a0: 0x416, a1: 6, memory: {0x414: a5a5017c5e8ec6af fd8fb78a3877d8c1 ce6b9d6aa5a5}}
  run: BSTART.TLOAD FP16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP16
       | snan 0x8e5e 0xafc6
       | 0x8ffd 0x8ab7 29568
       | 0xc1d8 3996 3386
- name: local, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: a5a5ee077d3b560b a5a5a5a55d827c0f 0499a5a5a5a5e17b 306be3e9a5a5}}
  run: &run1 BSTART.TLOAD U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 31713 27440 59875 | 33373 3964 39172 | 2030 15229 2902}}
- name: local, other registers
  given: {sp: 36, x3: 0x47c, memory: {0x478: a5a5a5a50100807f a2ec75a62e49c89a a5a5a5a5, 0x49c: a5a5a5a51e0e5521 ad3beeb7ce58cf67 a5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 3, 2, 4; B.IOR x3, sp; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32
       | snan 0xa675eca2 0x9ac8492e
       | 0x21550e1e 0xb7ee3bad 0x67cf58ce
- name: local, a register that holds zero
  given: {a0: 0x426, memory: {0x424: a5a597ab5f209a0e a5a5}}
  run: *run1
  expect: {tiles: {T#1: U16 valid=3x3 repeat | 43927 8287 3738}}
- name: local, the zero register
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a597ab5f209a0e a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 valid=3x3 repeat | 43927 8287 3738}}
- name: local, a stride of 4
  given: {a0: 0x43e, a1: 4, memory: {0x43c: a5a5626d35707c54 1778a5a5}}
  expect: {tiles: {T#1: U16 | 28002 28725 | 21628 30743}}
- name: local, a stride of 8
  given: {a0: 0x40a, a1: 8, memory: {0x408: a5a50f2f5bb1a5a5 a5a5eea751a8a5a5}}
  expect: {tiles: {T#1: U16 | 12047 45403 | 42990 43089}}
- name: local, a stride of 16
  given: {a0: 0x402, a1: 16, memory: {0x400: a5a54d266af7a5a5, 0x410: a5a5e92ee12ca5a5}}
  expect: {tiles: {T#1: U16 | 9805 63338 | 12009 11489}}
- name: local, a stride of 32
  given: {a0: 0x412, a1: 32, memory: {0x410: a5a5c35fdaafa5a5, 0x430: a5a597c3ee4ca5a5}}
  expect: {tiles: {T#1: U16 | 24515 45018 | 50071 19694}}
- name: local, a stride of 64
  given: {a0: 0x40e, a1: 64, memory: {0x40c: a5a5a31b50eea5a5, 0x44c: a5a51dfdef9ba5a5}}
  expect: {tiles: {T#1: U16 | 7075 61008 | 64797 39919}}
- name: local, a stride of 128
  given: {a0: 0x43a, a1: 0x80, memory: {0x438: a5a5bad083e1a5a5, 0x4b8: a5a5a2d8f513a5a5}}
  expect: {tiles: {T#1: U16 | 53434 57731 | 55458 5109}}
- name: local, a stride of 256
  given: {a0: 0x406, a1: 0x100, memory: {0x404: a5a5583885dda5a5, 0x504: a5a5d60e7c38a5a5}}
  expect: {tiles: {T#1: U16 | 14424 56709 | 3798 14460}}
- name: local, a stride of 512
  given: {a0: 0x43e, a1: 0x200, memory: {0x43c: a5a524b9ca9ca5a5, 0x63c: a5a5914d6f5fa5a5}}
  expect: {tiles: {T#1: U16 | 47396 40138 | 19857 24431}}
- name: local, a stride of 1024
  given: {a0: 0x406, a1: 0x400, memory: {0x404: a5a5c1f793c0a5a5, 0x804: a5a5d819dc59a5a5}}
  expect: {tiles: {T#1: U16 | 63425 49299 | 6616 23004}}
- name: local, a stride of 2048
  given: {a0: 0x40a, a1: 0x800, memory: {0x408: a5a57c5d53a7a5a5, 0xc08: a5a5ba9e3cdaa5a5}}
  expect: {tiles: {T#1: U16 | 23932 42835 | 40634 55868}}
- name: local, a stride of 4096
  given: {a0: 0x41a, a1: 0x1000, memory_size: 8192, memory: {0x418: a5a55fd2fcb5a5a5, 0x1418: a5a5035e4417a5a5}}
  expect: {tiles: {T#1: U16 | 53855 46588 | 24067 5956}}
- name: local, a stride of 8192
  given: {a0: 0x40e, a1: 0x2000, memory_size: 16384, memory: {0x40c: a5a5c8c73984a5a5, 0x240c: a5a51ed49898a5a5}}
  expect: {tiles: {T#1: U16 | 51144 33849 | 54302 39064}}
- name: local, a stride of 16384
  given: {a0: 0x41e, a1: 0x4000, memory_size: 32768, memory: {0x41c: a5a59faea472a5a5, 0x441c: a5a5c7f6050da5a5}}
  expect: {tiles: {T#1: U16 | 44703 29348 | 63175 3333}}
- name: local, a stride of 32768
  given: {a0: 0x402, a1: 0x8000, memory_size: 65536, memory: {0x400: a5a5718e604ca5a5, 0x8400: a5a5f1f1713fa5a5}}
  expect: {tiles: {T#1: U16 | 36465 19552 | 61937 16241}}
- name: local, a stride of 65536
  given: {a0: 0x43e, a1: 0x10000, memory_size: 131072, memory: {0x43c: a5a51640b96ea5a5, 0x1043c: a5a55d99a92ba5a5}}
  expect: {tiles: {T#1: U16 | 16406 28345 | 39261 11177}}
- name: local, a stride of 131072
  given: {a0: 0x43e, a1: 0x20000, memory_size: 262144, memory: {0x43c: a5a5bcefac05a5a5, 0x2043c: a5a549ec91aca5a5}}
  expect: {tiles: {T#1: U16 | 61372 1452 | 60489 44177}}
- name: local, a stride of 262144
  given: {a0: 0x40a, a1: 0x40000, memory_size: 524288, memory: {0x408: a5a557e18e37a5a5, 0x40408: a5a5ac915b73a5a5}}
  expect: {tiles: {T#1: U16 | 57687 14222 | 37292 29531}}
- name: local, rows that overlap
  given: {a0: 0x426, a1: 4, memory: {0x424: a5a54c4d6aa2cb84 d0674ec6367fe582 fee5e4d4a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U16
       | 19788 41578 33995 26576 50766
       | 33995 26576 50766 32566 33509
       | 50766 32566 33509 58878 54500
- name: local, no B.IOR, in U8
  given: {a0: 0x400, a1: 64, memory: {0x0: 4daa80a549a23ca5 301ecea524f8c7a5 1722a7a5}}
  run: BSTART.TLOAD U8; C.B.DIMI 3, 5, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U8
       | 77 170 128
       | 73 162 60
       | 48 30 206
       | 36 248 199
       | 23 34 167
- name: local, no B.IOR, in FP32
  given: {a0: 0x400, a1: 64, memory: {0x0: 0100807f623da736 f1da67fea5a5a5a5 d11c5a3000ad2e29 326e5a7ca5a5a5a5 36e2740aced2c0cc 1a59a335a5a5a5a5 b44872d5299d31c2 85cdeb8ca5a5a5a5 e9c605d1d4849d42 e39e6b16a5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 3, 5, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32
       | snan 0x36a73d62 0xfe67daf1
       | 0x305a1cd1 0x292ead00 0x7c5a6e32
       | 0x0a74e236 0xccc0d2ce 0x35a3591a
       | 0xd57248b4 0xc2319d29 0x8cebcd85
       | 0xd105c6e9 0x429d84d4 0x166b9ee3
- name: local, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: 36abeaa214ac7fa3 98aaa5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 3, 5, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 6 3 11 | 10 14 2 | 4 1 12 | 15 7 3 | 8 9 10}}
- name: local, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x414, a1: 0x80000008, memory: {0x410: a5a5a5a5fad8ccfc a5a5a5a594038608 a5a5a5a5}}
  run: &run2 BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x8000041c}
- name: local, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x47c, a1: 0x100000008, memory: {0x478: a5a5a5a559c21f21 a5a5a5a5186e1303 a5a5a5a5}}
  run: *run2
  expect: {fault: DataPage, address: 0x100000484}
- name: local, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x444, a1: 0x800000000008, memory: {0x440: a5a5a5a588db1b0b a5a5a5a563e8e021 a5a5a5a5}}
  run: *run2
  expect: {fault: DataPage, address: 0x80000000044c}
- name: local, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x44c, a1: 0x4000000000000008, memory: {0x448: a5a5a5a5f0d68e07 a5a5a5a501649772 a5a5a5a5}}
  run: *run2
  expect: {fault: DataPage, address: 0x4000000000000454}
- name: local, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x418: a5a5a5a5c1a653c9 a5a5a5a5}}
  run: &run3 BSTART.TLOAD U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: local, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x408: a5a5a5a5ccd49eaa a5a5a5a5}}
  run: *run3
  expect: {fault: DataPage, address: 0x100000400}
- name: local, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x468: a5a5a5a5d0958b34 a5a5a5a5}}
  run: *run3
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: local, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x470: a5a5a5a5788469f3 a5a5a5a5}}
  run: *run3
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
- name: Shared, an odd stride
  given: {a0: 0x41b, a1: 7, memory: {0x41a: a5a77402a50000a5 b95257a50000a566 7e11a5}}
  run: BSTART.TLOAD U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U8 | 167 116 2 | 185 82 87 | 102 126 17}}
- name: Shared, rows that touch
  given: {a0: 0x43e, a1: 6, memory: {0x43c: a5a5017c40e2a2f8 3391122ac9010162 bba05d15a5a5}}
  run: BSTART.TLOAD FP16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: FP16
       | snan -800 -37952
       | 0x9133 0.04742 0x01c9
       | 768.5 0xa0bb 0x155d
- name: Shared, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: a5a5952ef581a019 a5a5a5a58d39c314 fb1ba5a5a5a54b6a 0b63c159a5a5}}
  run: &run4 BSTART.TLOAD U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U16 | 27211 25355 22977 | 14733 5315 7163 | 11925 33269 6560}}
- name: Shared, other registers
  given: {sp: 36, x3: 0x474, memory: {0x470: a5a5a5a50100807f 993a0e51cff7d797 a5a5a5a5, 0x494: a5a5a5a55d3947b3 e21400d52b704161 a5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 3, 2, 4; B.IOR x3, sp; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: FP32
       | snan 0x510e3a99 0x97d7f7cf
       | 0xb347395d 0xd50014e2 0x6141702b
- name: Shared, a register that holds zero
  given: {a0: 0x416, memory: {0x414: a5a59f5ae42c9df4 a5a5}}
  run: *run4
  expect: {tiles: {S37: U16 valid=3x3 repeat | 23199 11492 62621}}
- name: Shared, the zero register
  given: {a0: 0x416, a1: 8, memory: {0x414: a5a59f5ae42c9df4 a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U16 valid=3x3 repeat | 23199 11492 62621}}
- name: Shared, a stride of 4
  given: {a0: 0x422, a1: 4, memory: {0x420: a5a515543efdfc52 6e19a5a5}}
  run: &run5 BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U16 | 21525 64830 | 21244 6510}}
- name: Shared, a stride of 8
  given: {a0: 0x412, a1: 8, memory: {0x410: a5a5aff59ccba5a5 a5a50ec5f892a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 62895 52124 | 50446 37624}}
- name: Shared, a stride of 16
  given: {a0: 0x41a, a1: 16, memory: {0x418: a5a577f3401fa5a5, 0x428: a5a5a6234c98a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 62327 8000 | 9126 38988}}
- name: Shared, a stride of 32
  given: {a0: 0x432, a1: 32, memory: {0x430: a5a501727891a5a5, 0x450: a5a506266d06a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 29185 37240 | 9734 1645}}
- name: Shared, a stride of 64
  given: {a0: 0x43a, a1: 64, memory: {0x438: a5a52e2a8a1ea5a5, 0x478: a5a55e5ba7d6a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 10798 7818 | 23390 54951}}
- name: Shared, a stride of 128
  given: {a0: 0x422, a1: 0x80, memory: {0x420: a5a572f0ea92a5a5, 0x4a0: a5a5a861c224a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 61554 37610 | 25000 9410}}
- name: Shared, a stride of 256
  given: {a0: 0x422, a1: 0x100, memory: {0x420: a5a537fb06aaa5a5, 0x520: a5a5e88b6faea5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 64311 43526 | 35816 44655}}
- name: Shared, a stride of 512
  given: {a0: 0x406, a1: 0x200, memory: {0x404: a5a522aa427aa5a5, 0x604: a5a5396b8835a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 43554 31298 | 27449 13704}}
- name: Shared, a stride of 1024
  given: {a0: 0x42a, a1: 0x400, memory: {0x428: a5a58948b635a5a5, 0x828: a5a541b2203ea5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 18569 13750 | 45633 15904}}
- name: Shared, a stride of 2048
  given: {a0: 0x40a, a1: 0x800, memory: {0x408: a5a5fa4fc05ea5a5, 0xc08: a5a5363ec2c4a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 20474 24256 | 15926 50370}}
- name: Shared, a stride of 4096
  given: {a0: 0x402, a1: 0x1000, memory_size: 8192, memory: {0x400: a5a54b804a49a5a5, 0x1400: a5a50b4594a1a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 32843 18762 | 17675 41364}}
- name: Shared, a stride of 8192
  given: {a0: 0x416, a1: 0x2000, memory_size: 16384, memory: {0x414: a5a54cff3c5da5a5, 0x2414: a5a5ad2a461fa5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 65356 23868 | 10925 8006}}
- name: Shared, a stride of 16384
  given: {a0: 0x43a, a1: 0x4000, memory_size: 32768, memory: {0x438: a5a5b76d4756a5a5, 0x4438: a5a5dfa6de48a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 28087 22087 | 42719 18654}}
- name: Shared, a stride of 32768
  given: {a0: 0x42e, a1: 0x8000, memory_size: 65536, memory: {0x42c: a5a5b80ebc5ca5a5, 0x842c: a5a568ceffeca5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 3768 23740 | 52840 60671}}
- name: Shared, a stride of 65536
  given: {a0: 0x40a, a1: 0x10000, memory_size: 131072, memory: {0x408: a5a59007c961a5a5, 0x10408: a5a5086436c8a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 1936 25033 | 25608 51254}}
- name: Shared, a stride of 131072
  given: {a0: 0x42e, a1: 0x20000, memory_size: 262144, memory: {0x42c: a5a5b4af14b0a5a5, 0x2042c: a5a5011cc8dca5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 44980 45076 | 7169 56520}}
- name: Shared, a stride of 262144
  given: {a0: 0x43e, a1: 0x40000, memory_size: 524288, memory: {0x43c: a5a5485006c3a5a5, 0x4043c: a5a53e234c16a5a5}}
  run: *run5
  expect: {tiles: {S37: U16 | 20552 49926 | 9022 5708}}
- name: Shared, rows that overlap
  given: {a0: 0x40a, a1: 4, memory: {0x408: a5a5e9a09bc67360 a90bc79b15d8e6c4 d9028edba5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: U16
       | 41193 50843 24691 2985 39879
       | 24691 2985 39879 55317 50406
       | 39879 55317 50406 729 56206
- name: Shared, no B.IOR, in U8
  given: {a0: 0x400, a1: 64, memory: {0x0: a25c15a5b9b3e1a5 38d52fa53c6e1da5 3d828fa5}}
  run: BSTART.TLOAD U8; C.B.DIMI 3, 5, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: U8
       | 162 92 21
       | 185 179 225
       | 56 213 47
       | 60 110 29
       | 61 130 143
- name: Shared, no B.IOR, in FP32
  given: {a0: 0x400, a1: 64, memory: {0x0: 0100807fb23941cb 0ec59e3fa5a5a5a5 ead2ef50e77d0d97 9fd8875fa5a5a5a5 98604045684f3b4f d94ee851a5a5a5a5 ee3a67b62c6f743a a5da8517a5a5a5a5 a31e22f2e87b205b 84d45859a5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 3, 5, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: FP32
       | snan 0xcb4139b2 0x3f9ec50e
       | 0x50efd2ea 0x970d7de7 0x5f87d89f
       | 0x45406098 0x4f3b4f68 0x51e84ed9
       | 0xb6673aee 0x3a746f2c 0x1785daa5
       | 0xf2221ea3 0x5b207be8 0x5958d484
- name: Shared, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: eca362a1bda7c8a4 9ea3a5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 3, 5, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 12 14 3 | 2 6 1 | 13 11 7 | 8 12 4 | 14 9 3}}
- name: Shared, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x434, a1: 0x80000008, memory: {0x430: a5a5a5a57e0af016 a5a5a5a5bd077a2a a5a5a5a5}}
  run: &run6 BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataPage, address: 0x8000043c}
- name: Shared, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x46c, a1: 0x100000008, memory: {0x468: a5a5a5a571d7e140 a5a5a5a5333689b3 a5a5a5a5}}
  run: *run6
  expect: {fault: DataPage, address: 0x100000474}
- name: Shared, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x414, a1: 0x800000000008, memory: {0x410: a5a5a5a55022bb70 a5a5a5a5109980d2 a5a5a5a5}}
  run: *run6
  expect: {fault: DataPage, address: 0x80000000041c}
- name: Shared, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x47c, a1: 0x4000000000000008, memory: {0x478: a5a5a5a509134b86 a5a5a5a52cda50d3 a5a5a5a5}}
  run: *run6
  expect: {fault: DataPage, address: 0x4000000000000484}
- name: Shared, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x458: a5a5a5a529ef372e a5a5a5a5}}
  run: &run7 BSTART.TLOAD U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
- name: Shared, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x478: a5a5a5a50c0580fe a5a5a5a5}}
  run: *run7
  expect: {fault: DataPage, address: 0x100000400}
- name: Shared, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x400: a5a5a5a5a7eeb8b9 a5a5a5a5}}
  run: *run7
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: Shared, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x448: a5a5a5a58f71ba7a a5a5a5a5}}
  run: *run7
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
- name: CUBE, an odd stride
  given: {a0: 0x40d, a1: 7, memory: {0x40c: a5cacc2ba50000a5 4f0a31a50000a5fd c613a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 layout=CUBE_M32 pad=0 | 202 204 43 | 79 10 49 | 253 198 19}}
- name: CUBE, rows that touch
  given: {a0: 0x406, a1: 6, memory: {0x404: a5a5017c337a43be 1a30d057e1e69c58 86544588a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 pad=0 | snan 50784 -1.565 | 0.1282 125 -1761 | 147.5 72.375 0x8845}}
- name: CUBE, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: a5a5e085e48e00a2 a5a5a5a50c9878f1 be58a5a5a5a5181c bc23604ea5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 7192 9148 20064 | 38924 61816 22718 | 34272 36580 41472}}
- name: CUBE, other registers
  given: {sp: 36, x3: 0x474, memory: {0x470: a5a5a5a50100807f e9116c37d1f5fcb0 a5a5a5a5, 0x494: a5a5a5a5a9b2930b bd6310581ae12f20 a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR x3, sp; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 pad=0
       | snan 0x376c11e9 0xb0fcf5d1
       | 0x0b93b2a9 0x581063bd 0x202fe11a
- name: CUBE, a register that holds zero
  given: {a0: 0x436, memory: {0x434: a5a5c2fc91c541ab a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: &tile8 U16 shape=32x4 layout=CUBE_M32 valid=3x3 repeat pad=0 | 64706 50577 43841}}
- name: CUBE, the zero register
  given: {a0: 0x436, a1: 8, memory: {0x434: a5a5c2fc91c541ab a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 3; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: *tile8}}
- name: CUBE, a stride of 4
  given: {a0: 0x406, a1: 4, memory: {0x404: a5a57ab2bc1cfd25 b079a5a5}}
  run: &run9 BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 45690 7356 | 9725 31152}}
- name: CUBE, a stride of 8
  given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5d26147d3a5a5 a5a50b4fe445a5a5}}
  run: &run10 BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 25042 54087 | 20235 17892}}
- name: CUBE, a stride of 16
  given: {a0: 0x412, a1: 16, memory: {0x410: a5a5322b9d7aa5a5, 0x420: a5a5f7751182a5a5}}
  run: &run11 BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 11058 31389 | 30199 33297}}
- name: CUBE, a stride of 32
  given: {a0: 0x416, a1: 32, memory: {0x414: a5a5c58c91aba5a5, 0x434: a5a50fa28c20a5a5}}
  run: *run10
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 36037 43921 | 41487 8332}}
- name: CUBE, a stride of 64
  given: {a0: 0x416, a1: 64, memory: {0x414: a5a51f8ff769a5a5, 0x454: a5a5054626fea5a5}}
  run: *run10
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 36639 27127 | 17925 65062}}
- name: CUBE, a stride of 128
  given: {a0: 0x40a, a1: 0x80, memory: {0x408: a5a5eb89ac0da5a5, 0x488: a5a5fe7c6abfa5a5}}
  run: *run10
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 35307 3500 | 31998 49002}}
- name: CUBE, a stride of 256
  given: {a0: 0x426, a1: 0x100, memory: {0x424: a5a5cedaf9afa5a5, 0x524: a5a5b9616beba5a5}}
  run: *run10
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 56014 45049 | 25017 60267}}
- name: CUBE, a stride of 512
  given: {a0: 0x412, a1: 0x200, memory: {0x410: a5a520f83b68a5a5, 0x610: a5a5852b202ba5a5}}
  run: *run11
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 63520 26683 | 11141 11040}}
- name: CUBE, a stride of 1024
  given: {a0: 0x432, a1: 0x400, memory: {0x430: a5a51ced337fa5a5, 0x830: a5a58b9f3acfa5a5}}
  run: *run9
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 60700 32563 | 40843 53050}}
- name: CUBE, a stride of 2048
  given: {a0: 0x416, a1: 0x800, memory: {0x414: a5a58e43f442a5a5, 0xc14: a5a5901899d4a5a5}}
  run: *run11
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 17294 17140 | 6288 54425}}
- name: CUBE, a stride of 4096
  given: {a0: 0x402, a1: 0x1000, memory_size: 8192, memory: {0x400: a5a5aff1ae7ca5a5, 0x1400: a5a5fcf053f8a5a5}}
  run: *run11
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 61871 31918 | 61692 63571}}
- name: CUBE, a stride of 8192
  given: {a0: 0x422, a1: 0x2000, memory_size: 16384, memory: {0x420: a5a5376c9428a5a5, 0x2420: a5a542f16c8da5a5}}
  run: *run11
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 27703 10388 | 61762 36204}}
- name: CUBE, a stride of 16384
  given: {a0: 0x436, a1: 0x4000, memory_size: 32768, memory: {0x434: a5a503e3916fa5a5, 0x4434: a5a594f0a8bba5a5}}
  run: *run9
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 58115 28561 | 61588 48040}}
- name: CUBE, a stride of 32768
  given: {a0: 0x40e, a1: 0x8000, memory_size: 65536, memory: {0x40c: a5a501a856f6a5a5, 0x840c: a5a568e44609a5a5}}
  run: *run10
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 43009 63062 | 58472 2374}}
- name: CUBE, a stride of 65536
  given: {a0: 0x42e, a1: 0x10000, memory_size: 131072, memory: {0x42c: a5a559206d75a5a5, 0x1042c: a5a55a80ddc5a5a5}}
  run: *run9
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 8281 30061 | 32858 50653}}
- name: CUBE, a stride of 131072
  given: {a0: 0x406, a1: 0x20000, memory_size: 262144, memory: {0x404: a5a5f3139d9ba5a5, 0x20404: a5a517b6e744a5a5}}
  run: *run11
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 5107 39837 | 46615 17639}}
- name: CUBE, a stride of 262144
  given: {a0: 0x43e, a1: 0x40000, memory_size: 524288, memory: {0x43c: a5a5aacc3737a5a5, 0x4043c: a5a5085d8fd3a5a5}}
  run: *run10
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 52394 14135 | 23816 54159}}
- name: CUBE, rows that overlap
  given: {a0: 0x402, a1: 4, memory: {0x400: a5a5605a4b656669 c9ee0de331447121 855a74b6a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 23136 25931 26982 61129 58125
       | 26982 61129 58125 17457 8561
       | 58125 17457 8561 23173 46708
- name: CUBE, no B.IOR, in U8
  given: {a0: 0x400, a1: 64, memory: {0x0: fadad372a631a134 bde65a108b0dcaa5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 3, 5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=32x4 layout=CUBE_M32 pad=0
       | 250 218 211
       | 114 166 49
       | 161 52 189
       | 230 90 16
       | 139 13 202
- name: CUBE, no B.IOR, in FP32
  given: {a0: 0x400, a1: 64, memory: {0x0: 0100807ffcd3f62e ca526409d89c7604 19fc6f98319da42f 64af6925b6910224 6cf26572ea7012e7 e23d724bff2d5a50 93cc4e94b14cf13c c7bd0001a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 3, 5; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 pad=0
       | snan 0x2ef6d3fc 0x096452ca
       | 0x04769cd8 0x986ffc19 0x2fa49d31
       | 0x2569af64 0x240291b6 0x7265f26c
       | 0xe71270ea 0x4b723de2 0x505a2dff
       | 0x944ecc93 0x3cf14cb1 0x0100bdc7
- name: CUBE, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: 61af3da94bae61ac 38ada5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 3, 5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pad=0 | 1 6 15 | 13 3 9 | 11 4 14 | 1 6 12 | 8 3 13}}
- name: CUBE, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x454, a1: 0x80000008, memory: {0x450: a5a5a5a52c6f25bf a5a5a5a5fe57ccc4 a5a5a5a5}}
  run: &run12 BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x8000045c}
- name: CUBE, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x44c, a1: 0x100000008, memory: {0x448: a5a5a5a57f2a2537 a5a5a5a52ea6ee05 a5a5a5a5}}
  run: *run12
  expect: {fault: DataPage, address: 0x100000454}
- name: CUBE, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x44c, a1: 0x800000000008, memory: {0x448: a5a5a5a5cc8bd310 a5a5a5a5c9e2ddd4 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M16, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x800000000454}
- name: CUBE, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x41c, a1: 0x4000000000000008, memory: {0x418: a5a5a5a53ff55810 a5a5a5a501e9bd5f a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x4000000000000424}
- name: CUBE, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x470: a5a5a5a57045915c a5a5a5a5}}
  run: &run13 BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x450: a5a5a5a5813e06b0 a5a5a5a5}}
  run: *run13
  expect: {fault: DataPage, address: 0x100000400}
- name: CUBE, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x460: a5a5a5a5e55fce2f a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: CUBE, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x468: a5a5a5a5fa1bad3d a5a5a5a5}}
  run: *run13
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
