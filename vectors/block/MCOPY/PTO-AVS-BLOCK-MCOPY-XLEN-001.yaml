id: PTO-AVS-BLOCK-MCOPY-XLEN-001
summary: "MCOPY: copies, cut short"
instruction: MCOPY
origin: avs fill, with the model's results
given: {a0: 0x600}
run: MCOPY [a0, a1, a2]
expect: {fault: DataPage, address: 0xfffffffffffffff7}
cases:
- rule: Any number of bytes is copied, at any alignment, and no register changes
  cases:
  - name: 1 bytes
    given: {a0: 0x601, a1: 0x401, a2: 1, memory: {0x401: 3a78}}
    expect: {memory: {0x601: 3a}}
  - name: 2 bytes
    given: {a0: 0x602, a1: 0x402, a2: 2, memory: {0x402: 907254}}
    expect: {memory: {0x602: 9072}}
  - name: 3 bytes
    given: {a0: 0x603, a1: 0x400, a2: 3, memory: {0x400: ab906413}}
    expect: {memory: {0x603: ab9064}}
  - name: 4 bytes
    given: {a0: 0x604, a1: 0x401, a2: 4, memory: {0x401: 4be132965e}}
    expect: {memory: {0x604: 4be13296}}
  - name: 5 bytes
    given: {a1: 0x402, a2: 5, memory: {0x402: 7b3d6b2505f8}}
    expect: {memory: {0x600: 7b3d6b2505}}
  - name: 6 bytes
    given: {a0: 0x601, a1: 0x400, a2: 6, memory: {0x400: cca717dcd4ff8d}}
    expect: {memory: {0x601: cca717dcd4ff}}
  - name: 7 bytes
    given: {a0: 0x602, a1: 0x401, a2: 7, memory: {0x401: bf6531fbd07e0e87}}
    expect: {memory: {0x602: bf6531fbd07e0e}}
  - name: 8 bytes
    given: {a0: 0x603, a1: 0x402, a2: 8, memory: {0x402: dcfa764e4d34f63a 63}}
    expect: {memory: {0x603: dcfa764e4d34f63a}}
  - name: 9 bytes
    given: {a0: 0x604, a1: 0x400, a2: 9, memory: {0x400: 93b63f0e5ba28f41 e376}}
    expect: {memory: {0x604: 93b63f0e5ba28f41 e3}}
  - name: 10 bytes
    given: {a1: 0x401, a2: 10, memory: {0x401: 22375c93065b945e 9bd8cf}}
    expect: {memory: {0x600: 22375c93065b945e 9bd8}}
  - name: 11 bytes
    given: {a0: 0x601, a1: 0x402, a2: 11, memory: {0x402: 81bb51cd71ab7fc7 26580a6f}}
    expect: {memory: {0x601: 81bb51cd71ab7fc7 26580a}}
  - name: 12 bytes
    given: {a0: 0x602, a1: 0x400, a2: 12, memory: {0x400: d8c77d729683d7d4 1b9a182778}}
    expect: {memory: {0x602: d8c77d729683d7d4 1b9a1827}}
  - name: 13 bytes
    given: {a0: 0x603, a1: 0x401, a2: 13, memory: {0x401: 7495330d4d0a580e fc8e2dac25ee}}
    expect: {memory: {0x603: 7495330d4d0a580e fc8e2dac25}}
  - name: 14 bytes
    given: {a0: 0x604, a1: 0x402, a2: 14, memory: {0x402: 579a6c799244f85c 8039084df1dcb2}}
    expect: {memory: {0x604: 579a6c799244f85c 8039084df1dc}}
  - name: 15 bytes
    given: {a1: 0x400, a2: 15, memory: {0x400: 1f6416604365d626 12f1e3c2dee2d290}}
    expect: {memory: {0x600: 1f6416604365d626 12f1e3c2dee2d2}}
  - name: 16 bytes
    given: {a0: 0x601, a1: 0x401, a2: 16, memory: {0x401: 18d7606c2f58450d c6f5f22d29e8bdd0 aa}}
    expect: {memory: {0x601: 18d7606c2f58450d c6f5f22d29e8bdd0}}
  - name: 17 bytes
    given: {a0: 0x602, a1: 0x402, a2: 17, memory: {0x402: b9c246078a16a0aa 6d8e9ecad8f33b79 4099}}
    expect: {memory: {0x602: b9c246078a16a0aa 6d8e9ecad8f33b79 40}}
  - name: 31 bytes
    given: {a0: 0x601, a1: 0x401, a2: 31, memory: {0x401: 8d14979cdc929070 f01e858ea9bd6ed0 b9cac350a6f913c6 3c1020b22a5ceddf}}
    expect: {memory: {0x601: 8d14979cdc929070 f01e858ea9bd6ed0 b9cac350a6f913c6 3c1020b22a5ced}}
  - name: 32 bytes
    given: {a0: 0x602, a1: 0x402, a2: 32, memory: {0x402: 262535071101e76b a4fd3b30e41e679b 8b9f0f56e190c4e8 791064f32f8d1c6f dc}}
    expect: {memory: {0x602: 262535071101e76b a4fd3b30e41e679b 8b9f0f56e190c4e8 791064f32f8d1c6f}}
  - name: 33 bytes
    given: {a0: 0x603, a1: 0x400, a2: 33, memory: {0x400: 85fa2e17047e65e0 c9884a3bba1cfe6a b0e4b2386b3689e8 08619e7341168698 e35d}}
    expect: {memory: {0x603: 85fa2e17047e65e0 c9884a3bba1cfe6a b0e4b2386b3689e8 08619e7341168698 e3}}
  - name: 63 bytes
    given: {a0: 0x603, a1: 0x400, a2: 63, memory: {0x400: 6b1383618eb43af1 c082e3b124916a3d 66d11fadf8a2428d 05d4a38750014c5e b61dbc6b1383618e b43af1c082e3b124 916a3d66d11fadf8 a2428d05d4a38750}}
    expect: {memory: {0x603: 6b1383618eb43af1 c082e3b124916a3d 66d11fadf8a2428d 05d4a38750014c5e b61dbc6b1383618e b43af1c082e3b124 916a3d66d11fadf8 a2428d05d4a387}}
  - name: 64 bytes
    given: {a0: 0x604, a1: 0x401, a2: 64, memory: {0x401: 337907c850a94dec 65239a1c6d8caf53 62e36c5b1382daa3 08eafd20e2b1699f ddbed4337907c850 a94dec65239a1c6d 8caf5362e36c5b13 82daa308eafd20e2 b1}}
    expect: {memory: {0x604: 337907c850a94dec 65239a1c6d8caf53 62e36c5b1382daa3 08eafd20e2b1699f ddbed4337907c850 a94dec65239a1c6d 8caf5362e36c5b13 82daa308eafd20e2}}
  - name: 65 bytes
    given: {a1: 0x402, a2: 65, memory: {0x402: be8a3e5c95f1d3c1 dd1f0faf235bbc31 cfd875832d78e618 f3b1eab37612d606 ee718bbe8a3e5c95 f1d3c1dd1f0faf23 5bbc31cfd875832d 78e618f3b1eab376 12d6}}
    expect: {memory: {0x600: be8a3e5c95f1d3c1 dd1f0faf235bbc31 cfd875832d78e618 f3b1eab37612d606 ee718bbe8a3e5c95 f1d3c1dd1f0faf23 5bbc31cfd875832d 78e618f3b1eab376 12}}
  - name: 127 bytes
    given: {a0: 0x602, a1: 0x401, a2: 127, memory: {0x401: (1875fd3c29e8c6bc da13d9c7143b9a7b 4b77cbae9e412cfc 5031b98f622d808b f0bd5b)*3 1875fd3c29e8c6bc da13d9c7143b9a7b 4b77cbae9e412c}}
    expect: {memory: {0x602: (1875fd3c29e8c6bc da13d9c7143b9a7b 4b77cbae9e412cfc 5031b98f622d808b f0bd5b)*3 1875fd3c29e8c6bc da13d9c7143b9a7b 4b77cbae9e41}}
  - name: 128 bytes
    given: {a0: 0x603, a1: 0x402, a2: 0x80, memory: {0x402: (47f391fb860faed9 7cc4c91a614fcd85 5e2a992124b1277d 93833122ca80235a 115c04)*3 47f391fb860faed9 7cc4c91a614fcd85 5e2a992124b1277d}}
    expect: {memory: {0x603: (47f391fb860faed9 7cc4c91a614fcd85 5e2a992124b1277d 93833122ca80235a 115c04)*3 47f391fb860faed9 7cc4c91a614fcd85 5e2a992124b127}}
  - name: 129 bytes
    given: {a0: 0x604, a1: 0x400, a2: 0x81, memory: {0x400: (b13cc43b4e9a16bd 8cae1c58fa2ac047 5abc48a23781ac7b 02a14d711b34fc56 93da11)*3 b13cc43b4e9a16bd 8cae1c58fa2ac047 5abc48a23781ac7b 02}}
    expect: {memory: {0x604: (b13cc43b4e9a16bd 8cae1c58fa2ac047 5abc48a23781ac7b 02a14d711b34fc56 93da11)*3 b13cc43b4e9a16bd 8cae1c58fa2ac047 5abc48a23781ac7b}}
  - name: 255 bytes
    given: {a1: 0x400, a2: 0xff, memory: {0x400: (8cde64421f27cc2e d6c61749e973bbe5 84d508dab6c41030 2f43ef3aa20fa5d1 d9b588)*7 8cde64421f27cc2e d6c617}}
    expect: {memory: {0x600: (8cde64421f27cc2e d6c61749e973bbe5 84d508dab6c41030 2f43ef3aa20fa5d1 d9b588)*7 8cde64421f27cc2e d6c6}}
  - name: 256 bytes
    given: {a0: 0x601, a1: 0x401, a2: 0x100, memory: {0x401: (7f76f29431ec1f8d aabd813d6996f407 63edcf84e9911cdb c8d95d21186e6d43 6c2ad0)*7 7f76f29431ec1f8d aabd813d}}
    expect: {memory: {0x601: (7f76f29431ec1f8d aabd813d6996f407 63edcf84e9911cdb c8d95d21186e6d43 6c2ad0)*7 7f76f29431ec1f8d aabd81}}
  - name: 257 bytes
    given: {a0: 0x602, a1: 0x402, a2: 0x101, memory: {0x402: (1772b4d295573ee6 80e06e485bba1890 851014c444c7e7a2 e530f038ea78f9ce e2ca19)*7 1772b4d295573ee6 80e06e485b}}
    expect: {memory: {0x602: (1772b4d295573ee6 80e06e485bba1890 851014c444c7e7a2 e530f038ea78f9ce e2ca19)*7 1772b4d295573ee6 80e06e48}}
  - name: across a line, from 0 to 0 past a doubleword
    given: {a0: 0x430, a1: 0x638, a2: 29, memory: {0x638: e6e901e33be067df 91c783cbae0b9648 5cef6e134f080453 16d83fce3281}}
    expect: {memory: {0x430: e6e901e33be067df 91c783cbae0b9648 5cef6e134f080453 16d83fce32}}
  - name: across a line, from 1 to 0 past a doubleword
    given: {a0: 0x430, a1: 0x639, a2: 29, memory: {0x639: 7207cb45ffe96023 e3bf653371fb8ab6 789c96b9519fb14f f570e02084c0}}
    expect: {memory: {0x430: 7207cb45ffe96023 e3bf653371fb8ab6 789c96b9519fb14f f570e02084}}
  - name: across a line, from 3 to 1 past a doubleword
    given: {a0: 0x431, a1: 0x63b, a2: 29, memory: {0x63b: 2a1b187b516a1663 257c0b58a6c88e5b 177106a4c36c3377 1a5a0949ed45}}
    expect: {memory: {0x431: 2a1b187b516a1663 257c0b58a6c88e5b 177106a4c36c3377 1a5a0949ed}}
  - name: across a line, from 4 to 1 past a doubleword
    given: {a0: 0x431, a1: 0x63c, a2: 29, memory: {0x63c: 98a3c64e2b498fa5 06076a4c8305ae3c e40c8ecca7c33063 b4c56461a23e}}
    expect: {memory: {0x431: 98a3c64e2b498fa5 06076a4c8305ae3c e40c8ecca7c33063 b4c56461a2}}
  - name: across a line, from 6 to 2 past a doubleword
    given: {a0: 0x432, a1: 0x63e, a2: 29, memory: {0x63e: e811aab7ed69fd93 cf583f215de123df c05552d8d96daf04 4d477b9f8063}}
    expect: {memory: {0x432: e811aab7ed69fd93 cf583f215de123df c05552d8d96daf04 4d477b9f80}}
  - name: across a line, from 7 to 2 past a doubleword
    given: {a0: 0x432, a1: 0x63f, a2: 29, memory: {0x63f: 13dde32ae02cc081 d9411a8635f86378 0f06445f21bcc8b3 5a790a424c9d}}
    expect: {memory: {0x432: 13dde32ae02cc081 d9411a8635f86378 0f06445f21bcc8b3 5a790a424c}}
  - name: across a line, from 1 to 3 past a doubleword
    given: {a0: 0x433, a1: 0x639, a2: 29, memory: {0x639: 2cedd4593332eb65 b0a2aff7297fc29d 849f8c896addf472 83622d6d3da3}}
    expect: {memory: {0x433: 2cedd4593332eb65 b0a2aff7297fc29d 849f8c896addf472 83622d6d3d}}
  - name: across a line, from 2 to 3 past a doubleword
    given: {a0: 0x433, a1: 0x63a, a2: 29, memory: {0x63a: 6f23b626130bef0e 6e17188168d5adca 9cb5e6f042a3942e 628b4ddfbe21}}
    expect: {memory: {0x433: 6f23b626130bef0e 6e17188168d5adca 9cb5e6f042a3942e 628b4ddfbe}}
  - name: across a line, from 4 to 4 past a doubleword
    given: {a0: 0x434, a1: 0x63c, a2: 29, memory: {0x63c: dde229ab54cd8f45 65b3883de66367c1 3b9e49a60d5990b0 cbdbb7c76fd7}}
    expect: {memory: {0x434: dde229ab54cd8f45 65b3883de66367c1 3b9e49a60d5990b0 cbdbb7c76f}}
  - name: across a line, from 5 to 4 past a doubleword
    given: {a0: 0x434, a1: 0x63d, a2: 29, memory: {0x63d: 7a8f9263322d9f22 c3f8c7ac4c7cc560 80c46d3d885102fc f1549bc8a53f}}
    expect: {memory: {0x434: 7a8f9263322d9f22 c3f8c7ac4c7cc560 80c46d3d885102fc f1549bc8a5}}
  - name: across a line, from 7 to 5 past a doubleword
    given: {a0: 0x435, a1: 0x63f, a2: 29, memory: {0x63f: 62bde4434aef8174 23e3dcebf0651c06 f9b1915da134f128 c4fef7b8d34f}}
    expect: {memory: {0x435: 62bde4434aef8174 23e3dcebf0651c06 f9b1915da134f128 c4fef7b8d3}}
  - name: across a line, from 0 to 5 past a doubleword
    given: {a0: 0x435, a1: 0x638, a2: 29, memory: {0x638: 5a3d6a86ae990f69 947f10576d31e356 33c25892a8734235 2e64f15e7797}}
    expect: {memory: {0x435: 5a3d6a86ae990f69 947f10576d31e356 33c25892a8734235 2e64f15e77}}
  - name: across a line, from 2 to 6 past a doubleword
    given: {a0: 0x436, a1: 0x63a, a2: 29, memory: {0x63a: 534b39f2e170a073 9b1cead962162523 028b33835f17f47b 24ed3ab9d619}}
    expect: {memory: {0x436: 534b39f2e170a073 9b1cead962162523 028b33835f17f47b 24ed3ab9d6}}
  - name: across a line, from 3 to 6 past a doubleword
    given: {a0: 0x436, a1: 0x63b, a2: 29, memory: {0x63b: 647b22a0728aa76e 9361eadc9b15dbb2 cddfc6bd7c74179d c73a0beca5f6}}
    expect: {memory: {0x436: 647b22a0728aa76e 9361eadc9b15dbb2 cddfc6bd7c74179d c73a0beca5}}
  - name: across a line, from 5 to 7 past a doubleword
    given: {a0: 0x437, a1: 0x63d, a2: 29, memory: {0x63d: b104b076237a4b26 bf5b2ef8da89407c e1ac07a60683f53c 13b71162a7e4}}
    expect: {memory: {0x437: b104b076237a4b26 bf5b2ef8da89407c e1ac07a60683f53c 13b71162a7}}
  - name: across a line, from 6 to 7 past a doubleword
    given: {a0: 0x437, a1: 0x63e, a2: 29, memory: {0x63e: c54bb92e65cea460 69fc80914282f9ef 5b7dcdf0173eb323 1648e1124762}}
    expect: {memory: {0x437: c54bb92e65cea460 69fc80914282f9ef 5b7dcdf0173eb323 1648e11247}}
  - name: the source across a page
    given: {a0: 0x400, a1: 0xff3, a2: 100, memory_size: 8192, memory: {0xff3: (ae67033cece7512c 1f668f95df916caa 1e8a65850928361a 059cb97264412798 c0b2ad)*2 ae67033cece7512c 1f668f95df916caa 1e8a65850928361a 059cb972644127}}
    expect: {memory: {0x400: (ae67033cece7512c 1f668f95df916caa 1e8a65850928361a 059cb97264412798 c0b2ad)*2 ae67033cece7512c 1f668f95df916caa 1e8a65850928361a 059cb9726441}}
  - name: the destination across a page
    given: {a0: 0xff3, a1: 0x400, a2: 100, memory_size: 8192, memory: {0x400: (5e293c3b13a99d20 60a2a5482bfae7e3 af5adc7ce085673a e2f31d4964f01188 04a6ad)*2 5e293c3b13a99d20 60a2a5482bfae7e3 af5adc7ce085673a e2f31d4964f011}}
    expect: {memory: {0xff3: (5e293c3b13a99d20 60a2a5482bfae7e3 af5adc7ce085673a e2f31d4964f01188 04a6ad)*2 5e293c3b13a99d20 60a2a5482bfae7e3 af5adc7ce085673a e2f31d4964f0}}
  - name: a whole page
    given: {a0: 0x2000, a1: 0x1000, a2: 0x1000, memory_size: 16384, memory: {0x1000: (36ccad84d41cc7c5 dd82c655759fa4da db13278c3bcf6153 3dde6d12160c349e a5a9ca)*117 36cc}}
    expect: {memory: {0x2000: (36ccad84d41cc7c5 dd82c655759fa4da db13278c3bcf6153 3dde6d12160c349e a5a9ca)*117 36}}
  - name: two pages and more, downwards
    given: {a0: 0xffd, a1: 0x3fea, a2: 0x204d, memory_size: 32768, memory: {0x3fea: (ca14e470c797a243 36e174a66b9bcb89 f48e71427b739fe0 ef594a1c05156ede 1d2cb5)*236 ca14e470c797a243 36e1}}
    expect: {memory: {0xffd: (ca14e470c797a243 36e174a66b9bcb89 f48e71427b739fe0 ef594a1c05156ede 1d2cb5)*236 ca14e470c797a243 36}}
  - name: 0x180 bytes and 0
    given: {a0: 0x11b3, a1: 0xfc0, a2: 0x180, memory_size: 8192, memory: {0xfc0: (26b22339f0af972d dac7b6b71e20a8bf 7a93ad428d60cc7f 9f9bd5c92452fa45 81eb19)*11}}
    expect: {memory: {0x11b3: (26b22339f0af972d dac7b6b71e20a8bf 7a93ad428d60cc7f 9f9bd5c92452fa45 81eb19)*10 26b22339f0af972d dac7b6b71e20a8bf 7a93ad428d60cc7f 9f9bd5c92452fa45 81eb}}
  - name: 0x180 bytes and 1
    given: {a0: 0x11e6, a1: 0xfc1, a2: 0x181, memory_size: 8192, memory: {0xfc1: (c4f130ac1a628976 7e7aabd279dde938 f5a9262920454adf 83a45e8168ee9df7 eafabb)*11 c4}}
    expect: {memory: {0x11e6: (c4f130ac1a628976 7e7aabd279dde938 f5a9262920454adf 83a45e8168ee9df7 eafabb)*11}}
  - name: 0x180 bytes and 2
    given: {a0: 0x1219, a1: 0xfc2, a2: 0x182, memory_size: 8192, memory: {0xfc2: (0b25b67b0dff1cdb b5a13ab713f7bd11 4f38fb4ee9852b34 05ac5d3ffea6683c 78280f)*11 0b25}}
    expect: {memory: {0x1219: (0b25b67b0dff1cdb b5a13ab713f7bd11 4f38fb4ee9852b34 05ac5d3ffea6683c 78280f)*11 0b}}
  - name: 0x180 bytes and 4
    given: {a0: 0x127f, a1: 0xfc4, a2: 0x184, memory_size: 8192, memory: {0xfc4: (4130214a900539e4 bf58e3a3665aacb8 5318bc5259f494ba 7f7da1edb65bdd91 14202b)*11 4130214a}}
    expect: {memory: {0x127f: (4130214a900539e4 bf58e3a3665aacb8 5318bc5259f494ba 7f7da1edb65bdd91 14202b)*11 413021}}
  - name: 0x180 bytes and 7
    given: {a0: 0x1318, a1: 0xfc7, a2: 0x187, memory_size: 8192, memory: {0xfc7: (a733785d9d28f4b1 382d8f01ec3021d9 905ccfb046a63974 37cc93be1befddf2 95b3e2)*11 a733785d9d28f4}}
    expect: {memory: {0x1318: (a733785d9d28f4b1 382d8f01ec3021d9 905ccfb046a63974 37cc93be1befddf2 95b3e2)*11 a733785d9d28}}
  - name: 0x600 bytes and 0
    given: {a0: 0x1633, a1: 0xfc0, a2: 0x600, memory_size: 8192, memory: {0xfc0: (a26ebca5defb2de2 74fef7bd3e415618 dd35a7d780b962c3 ebf4be7e4d976ab2 9e10ef)*43 a26ebca5defb2de2 74fef7bd3e415618 dd35a7d780b962c3 ebf4be7e4d976ab2}}
    expect: {memory: {0x1633: (a26ebca5defb2de2 74fef7bd3e415618 dd35a7d780b962c3 ebf4be7e4d976ab2 9e10ef)*43 a26ebca5defb2de2 74fef7bd3e415618 dd35a7d780b962c3 ebf4be7e4d976a}}
  - name: 0x600 bytes and 1
    given: {a0: 0x1666, a1: 0xfc1, a2: 0x601, memory_size: 8192, memory: {0xfc1: (0f962c23d23cb8e7 7a83843faff8fd57 abf539d44d27c15c 47a54392ef4c49a6 3354cf)*43 0f962c23d23cb8e7 7a83843faff8fd57 abf539d44d27c15c 47a54392ef4c49a6 33}}
    expect: {memory: {0x1666: (0f962c23d23cb8e7 7a83843faff8fd57 abf539d44d27c15c 47a54392ef4c49a6 3354cf)*43 0f962c23d23cb8e7 7a83843faff8fd57 abf539d44d27c15c 47a54392ef4c49a6}}
  - name: 0x600 bytes and 2
    given: {a0: 0x1699, a1: 0xfc2, a2: 0x602, memory_size: 8192, memory: {0xfc2: (b4b92364895d781a eb08e0ccfd13b086 49de37ef24b5ae67 32bb9ea9124efcc9 0d98f0)*43 b4b92364895d781a eb08e0ccfd13b086 49de37ef24b5ae67 32bb9ea9124efcc9 0d98}}
    expect: {memory: {0x1699: (b4b92364895d781a eb08e0ccfd13b086 49de37ef24b5ae67 32bb9ea9124efcc9 0d98f0)*43 b4b92364895d781a eb08e0ccfd13b086 49de37ef24b5ae67 32bb9ea9124efcc9 0d}}
  - name: 0x600 bytes and 4
    given: {a0: 0x16ff, a1: 0xfc4, a2: 0x604, memory_size: 8192, memory: {0xfc4: (6b3f032fbf317e0d 85af55c3dba16e50 369e323e63f88268 9a5430c44ae249ea e77ad8)*44 6b}}
    expect: {memory: {0x16ff: (6b3f032fbf317e0d 85af55c3dba16e50 369e323e63f88268 9a5430c44ae249ea e77ad8)*44}}
  - name: 0x600 bytes and 7
    given: {a0: 0x1798, a1: 0xfc7, a2: 0x607, memory_size: 8192, memory: {0xfc7: (e39a5272876b9b19 f23cfed77ebdd9f1 2be842922e05efaf df1f7f68505f86b8 7465bb)*44 e39a5272}}
    expect: {memory: {0x1798: (e39a5272876b9b19 f23cfed77ebdd9f1 2be842922e05efaf df1f7f68505f86b8 7465bb)*44 e39a52}}
  - name: 0x1040 bytes and 0
    given: {a0: 0x2073, a1: 0xfc0, a2: 0x1040, memory_size: 16384, memory: {0xfc0: (c9ecc155028be846 196c80567c3ab94d 988f9ef93fd0af78 b54593a0d2e25201 7b5d09)*118 c9ecc155028be846 196c80567c3ab94d 988f9ef93fd0af78 b54593a0d2e252}}
    expect: {memory: {0x2073: (c9ecc155028be846 196c80567c3ab94d 988f9ef93fd0af78 b54593a0d2e25201 7b5d09)*118 c9ecc155028be846 196c80567c3ab94d 988f9ef93fd0af78 b54593a0d2e2}}
  - name: 0x1040 bytes and 1
    given: {a0: 0x20a6, a1: 0xfc1, a2: 0x1041, memory_size: 16384, memory: {0xfc1: (1fb6e149122c9961 29c440516e750df7 d93bb5add477ddd7 4f464dcd14f42dbb 3ade94)*118 1fb6e149122c9961 29c440516e750df7 d93bb5add477ddd7 4f464dcd14f42dbb}}
    expect: {memory: {0x20a6: (1fb6e149122c9961 29c440516e750df7 d93bb5add477ddd7 4f464dcd14f42dbb 3ade94)*118 1fb6e149122c9961 29c440516e750df7 d93bb5add477ddd7 4f464dcd14f42d}}
  - name: 0x1040 bytes and 2
    given: {a0: 0x20d9, a1: 0xfc2, a2: 0x1042, memory_size: 16384, memory: {0xfc2: (fc03f915c8323d05 c2b8581e293c4a51 83637de68d0f201c dad247444f39f27a a37898)*118 fc03f915c8323d05 c2b8581e293c4a51 83637de68d0f201c dad247444f39f27a a3}}
    expect: {memory: {0x20d9: (fc03f915c8323d05 c2b8581e293c4a51 83637de68d0f201c dad247444f39f27a a37898)*118 fc03f915c8323d05 c2b8581e293c4a51 83637de68d0f201c dad247444f39f27a}}
  - name: 0x1040 bytes and 4
    given: {a0: 0x213f, a1: 0xfc4, a2: 0x1044, memory_size: 16384, memory: {0xfc4: (aab6e3e19434e991 6a61a7287e0e221c 187fb159278f7dcd 0d641f0aaf4e4ac2 73816d)*119}}
    expect: {memory: {0x213f: (aab6e3e19434e991 6a61a7287e0e221c 187fb159278f7dcd 0d641f0aaf4e4ac2 73816d)*118 aab6e3e19434e991 6a61a7287e0e221c 187fb159278f7dcd 0d641f0aaf4e4ac2 7381}}
  - name: 0x1040 bytes and 7
    given: {a0: 0x21d8, a1: 0xfc7, a2: 0x1047, memory_size: 16384, memory: {0xfc7: (17aaeadaade2347d 6ab65ab19342581b bab8565e2d4a10be dc9dfed528550c69 bb708d)*119 17aaea}}
    expect: {memory: {0x21d8: (17aaeadaade2347d 6ab65ab19342581b bab8565e2d4a10be dc9dfed528550c69 bb708d)*119 17aa}}
  - name: 0x8040 bytes and 0
    given: {a0: 0x9073, a1: 0xfc0, a2: 0x8040, memory_size: 131072, memory: {0xfc0: (b932d79e5b637567 121d85f8cc5566dc b52b3c7c72d4578a b03918d0959fc9d8 c120e7)*938 b932d7}}
    expect: {memory: {0x9073: (b932d79e5b637567 121d85f8cc5566dc b52b3c7c72d4578a b03918d0959fc9d8 c120e7)*938 b932}}
  - name: 0x8040 bytes and 1
    given: {a0: 0x90a6, a1: 0xfc1, a2: 0x8041, memory_size: 131072, memory: {0xfc1: (24fc62c6470ddaea f94a7b731408d0d5 e95c37aa3294f116 7a20bc8b716764dc f5265f)*938 24fc62c6}}
    expect: {memory: {0x90a6: (24fc62c6470ddaea f94a7b731408d0d5 e95c37aa3294f116 7a20bc8b716764dc f5265f)*938 24fc62}}
  - name: 0x8040 bytes and 2
    given: {a0: 0x90d9, a1: 0xfc2, a2: 0x8042, memory_size: 131072, memory: {0xfc2: (197560be0eedd3fb 3e12473d42af898b 1e3969b497e0f3f1 28fc02248aee4f82 839836)*938 197560be0e}}
    expect: {memory: {0x90d9: (197560be0eedd3fb 3e12473d42af898b 1e3969b497e0f3f1 28fc02248aee4f82 839836)*938 197560be}}
  - name: 0x8040 bytes and 4
    given: {a0: 0x913f, a1: 0xfc4, a2: 0x8044, memory_size: 131072, memory: {0xfc4: (3039b843bc493bee cc0748b1758cd2e2 daf8f3fcd18e21f6 4a049ec28060e640 96b364)*938 3039b843bc493b}}
    expect: {memory: {0x913f: (3039b843bc493bee cc0748b1758cd2e2 daf8f3fcd18e21f6 4a049ec28060e640 96b364)*938 3039b843bc49}}
  - name: 0x8040 bytes and 7
    given: {a0: 0x91d8, a1: 0xfc7, a2: 0x8047, memory_size: 131072, memory: {0xfc7: (c5946e74be61a2e0 6f523a2db4f3022b 9c0c9e81f1ede847 ec7925a368a816d8 6656c7)*938 c5946e74be61a2e0 6f52}}
    expect: {memory: {0x91d8: (c5946e74be61a2e0 6f523a2db4f3022b 9c0c9e81f1ede847 ec7925a368a816d8 6656c7)*938 c5946e74be61a2e0 6f}}
  - name: 0x10040 bytes and 0
    given: {a0: 0x11073, a1: 0xfc0, a2: 0x10040, memory_size: 262144, memory: {0xfc0: (4585b52ece68d1ab 7c0a6a0137b43e88 dff5a042ba3b5d86 e0db119d144e1ae8 20c29b)*1874 4585b52ece68d1ab 7c0a6a}}
    expect: {memory: {0x11073: (4585b52ece68d1ab 7c0a6a0137b43e88 dff5a042ba3b5d86 e0db119d144e1ae8 20c29b)*1874 4585b52ece68d1ab 7c0a}}
  - name: 0x10040 bytes and 1
    given: {a0: 0x110a6, a1: 0xfc1, a2: 0x10041, memory_size: 262144, memory: {0xfc1: (f4e0bfc0c948d4a1 3cc2e6937db43831 7179351b211283f5 3b6d45ea634cd5f6 fd986e)*1874 f4e0bfc0c948d4a1 3cc2e693}}
    expect: {memory: {0x110a6: (f4e0bfc0c948d4a1 3cc2e6937db43831 7179351b211283f5 3b6d45ea634cd5f6 fd986e)*1874 f4e0bfc0c948d4a1 3cc2e6}}
  - name: 0x10040 bytes and 2
    given: {a0: 0x110d9, a1: 0xfc2, a2: 0x10042, memory_size: 262144, memory: {0xfc2: (2b81e2cc02512896 ab2d739d270988ef 9fb0d9c4851ecdd6 d007a014561f0b2e b2b3b8)*1874 2b81e2cc02512896 ab2d739d27}}
    expect: {memory: {0x110d9: (2b81e2cc02512896 ab2d739d270988ef 9fb0d9c4851ecdd6 d007a014561f0b2e b2b3b8)*1874 2b81e2cc02512896 ab2d739d}}
  - name: 0x10040 bytes and 4
    given: {a0: 0x1113f, a1: 0xfc4, a2: 0x10044, memory_size: 262144, memory: {0xfc4: (b18232f50405303a b5536616eeaeb958 3eea09f81c438920 2d2662cf412fd00a ebab56)*1874 b18232f50405303a b5536616eeaeb9}}
    expect: {memory: {0x1113f: (b18232f50405303a b5536616eeaeb958 3eea09f81c438920 2d2662cf412fd00a ebab56)*1874 b18232f50405303a b5536616eeae}}
  - name: 0x10040 bytes and 7
    given: {a0: 0x111d8, a1: 0xfc7, a2: 0x10047, memory_size: 262144, memory: {0xfc7: (d0ddfb8a9f27b525 18a79ed585ff0c7d 9b6cea0936af3c05 8f2e81bd2c9d9aab 8c7099)*1874 d0ddfb8a9f27b525 18a79ed585ff0c7d 9b6c}}
    expect: {memory: {0x111d8: (d0ddfb8a9f27b525 18a79ed585ff0c7d 9b6cea0936af3c05 8f2e81bd2c9d9aab 8c7099)*1874 d0ddfb8a9f27b525 18a79ed585ff0c7d 9b}}
  - name: RegSrc0 is the length too
    given: {a0: 0x407, a7: 5, memory: {0x5: 5c030599d6b2, 0x407: 42db80e171e9}}
    run: MCOPY [a7, a0, a7]
    expect: {memory: {0x5: 42db80e171}}
  - name: RegSrc1 is the length too
    given: {a7: 3, memory: {0x3: cdc0774dd4eb, 0x600: 3b1c9d58708b}}
    run: MCOPY [a0, a7, a7]
    expect: {memory: {0x600: cdc077}}
  - name: and on again
    given: {a1: 0x400, a2: 3, memory: {0x400: c92afbf6}}
    run: MCOPY [a0, a1, a2]; addi a0, 8, ->a1; MCOPY [a1, a0, a2]
    expect: {a1: 0x608, memory: {0x600: c92afb0000000000 c92afb}}
- rule: No bytes touch no address
  cases:
  - name: 0 bytes
    given: {a0: -1, a1: -1}
    expect: {}
- rule: Its stores drop a reservation
  given: {a0: 0x63f, a1: 0x400, a2: 66}
  cases:
  - name: its first line reserved
    given: {memory: {0x400: 72a267fedac6cd5a 0a602f29633ec915 d9fcd6973ce75c86 f72ee5a1b394f22b 4bf04872a267feda c6cd5a0a602f2963 3ec915d9fcd6973c e75c86f72ee5a1b3 94f22b}}
    run: addi zero, 0x600, ->s0; lr.d [s0], ->s1; MCOPY [a0, a1, a2]; sc.d a2, [s0], ->s2
    expect: {s0: 0x600, s2: 1, memory: {0x63f: 72a267fedac6cd5a 0a602f29633ec915 d9fcd6973ce75c86 f72ee5a1b394f22b 4bf04872a267feda c6cd5a0a602f2963 3ec915d9fcd6973c e75c86f72ee5a1b3 94f2}}
  - name: its last line reserved
    given: {memory: {0x400: 1f11bae39160737e 03be952e3bcfce61 aa4f9d2aa47d48f8 353cbc1769a7380a b237821f11bae391 60737e03be952e3b cfce61aa4f9d2aa4 7d48f8353cbc1769 a7380a}}
    run: addi zero, 0x680, ->s0; lr.d [s0], ->s1; MCOPY [a0, a1, a2]; sc.d a2, [s0], ->s2
    expect: {s0: 0x680, s2: 1, memory: {0x63f: 1f11bae39160737e 03be952e3bcfce61 aa4f9d2aa47d48f8 353cbc1769a7380a b237821f11bae391 60737e03be952e3b cfce61aa4f9d2aa4 7d48f8353cbc1769 a738}}
- rule: It goes up in steps of 8, 4, 2 and 1; the step that faults moves nothing
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: 0x400, a2: 8}
  cases:
  - name: a source past memory
    given: {a1: 0xfed, a2: 24, memory: {0xfed: 5a8208447e53c1a3 299af36a0d747ab4 ab7d4c}}
    expect: {fault: DataPage, address: 0xffd, memory: {0x600: 5a8208447e53c1a3 299af36a0d747ab4}}
  - name: a destination past memory
    given: {a0: 0xfed, a2: 24, memory: {0x400: d4658c86a8db8f16 6d0262df548226ba 2dc6abc821fbfd7b 52}}
    expect: {fault: DataPage, address: 0xffd, memory: {0xfed: d4658c86a8db8f16 6d0262df548226ba}}
  - name: after several lines
    given: {a0: 0xf35, a2: 0x12c, memory: {0x400: (bacf9837960972a7 3567825947fbb106 c7a81f8315cd530b 7b8e5c1edbc5bbc6 07fc8a)*8 bacf9837960972a7 3567825947fbb106 c7a81f8315}}
    expect: {fault: DataPage, address: 0xffd, memory: {0xf35: (bacf9837960972a7 3567825947fbb106 c7a81f8315cd530b 7b8e5c1edbc5bbc6 07fc8a)*5 bacf9837960972a7 3567825947fbb106 c7a81f8315cd530b 7b}}
  - name: in a step of 4
    given: {a0: 0xff6, a2: 15, memory: {0x400: 34417c90480360f9 755d04a56577b7e8}}
    expect: {fault: DataPage, address: 0xffe, memory: {0xff6: 34417c90480360f9}}
  - name: in a step of 2
    given: {a0: 0xffb, a2: 7, memory: {0x400: 3115bc51618b7fbf}}
    expect: {fault: DataPage, address: 0xfff, memory: {0xffb: 3115bc51}}
  - name: in a step of 1
    given: {a0: 0xffa, a2: 7, memory: {0x400: 8dbeb8a8a6e24cec}}
    expect: {fault: DataPage, address: 0x1000, memory: {0xffa: 8dbeb8a8a6e2}}
  - name: a source of 32 bits
    given: {a1: 0x80008400}
    expect: {fault: DataPage, address: 0x80008400}
  - name: both outside, the source first
    given: {a0: 0x1000, a1: 0x1008}
    expect: {fault: DataPage, address: 0x1008}
  - name: a length over 32 bits
    given: {a0: 0x10000000000, a2: 0x100000000}
    expect: {fault: DataPage, address: 0x10000000000}
  - name: a destination below the top
    given: {a0: -9, memory: {0x400: 726ccb615649be86 ba}}
  - name: a source below the top
    given: {a1: -9}
  - name: beyond ring 2
    given: {a0: 0xbf8, a2: 9, ring: 2, memory: {0x400: 4a36de245266c93b 0f6c}}
    expect: {fault: DataPage, address: 0xc00, ring: 1, memory: {0xbf8: 4a36de245266c93b}}
