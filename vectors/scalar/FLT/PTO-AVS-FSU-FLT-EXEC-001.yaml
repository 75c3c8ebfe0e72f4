id: PTO-AVS-FSU-FLT-EXEC-001
summary: "FLT: datapath"
instruction: FLT
origin: avs fill, with the model's results
run: flt.fd a0, a1, ->t; flt.fd a2, a3, ->t; flt.fd a4, a5, ->t; flt.fd a6, a7, ->t; flt.fd ra, s0, ->u; flt.fd s1, s2, ->u; flt.fd s3, s4, ->u; flt.fd s5, s6, ->u
expect: {t: [1, 0, 1, 0], u: [1, 1, 0, 1]}
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  cases:
  - name: "FP64: drawn 1, and 7 more"
    given: {a0: 0xc036700bb0903e8b, a1: 0xc00b6e6a1e03b0ef, a2: 0x400b403e8a9b2cd9, a3: 0xbffe5746c2a565b6, a4: 0x400dfc3933484415, a5: 0x403a7cbe90463b61, a6: 0xc042e7b68dd44f8e, a7: 0xc0168224c1e6d72b, ra: 0x8498985793af4ff5, s0: 0x8498985793af4ff4, s1: 0x8498985793af4ff4, s2: 0x8498985793af4ff5, s3: 0x9b7c1a1c9ce702df, s4: 0x9b7c1a1c9ce702dd, s5: 0x9b7c1a1c9ce702dd, s6: 0x9b7c1a1c9ce702df}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 0, 1]}
  - name: "FP64: bit 1 against the next, and 7 more"
    given: {a0: 0x9b7c1a1c9ce702dd, a1: 0x9b7c1a1c9ce702de, a2: 0x101fd22b618b1ee2, a3: 0x101fd22b618b1ee6, a4: 0x101fd22b618b1ee6, a5: 0x101fd22b618b1ee2, a6: 0x101fd22b618b1ee2, a7: 0x101fd22b618b1ee4, ra: 0x1b6618ddb2ad22f4, s0: 0x1b6618ddb2ad22fc, s1: 0x1b6618ddb2ad22fc, s2: 0x1b6618ddb2ad22f4, s3: 0x1b6618ddb2ad22f4, s4: 0x1b6618ddb2ad22f8, s5: 0x8eeb09bc577668d4, s6: 0x8eeb09bc577668c4}
  - name: "FP64: greater by bit 4, and 7 more"
    given: {a0: 0x8eeb09bc577668c4, a1: 0x8eeb09bc577668d4, a2: 0x8eeb09bc577668cc, a3: 0x8eeb09bc577668d4, a4: 0x9d63306322e7c67e, a5: 0x9d63306322e7c65e, a6: 0x9d63306322e7c65e, a7: 0x9d63306322e7c67e, ra: 0x9d63306322e7c65e, s0: 0x9d63306322e7c66e, s1: 0x1294a4dbb08d6221, s2: 0x1294a4dbb08d6261, s3: 0x1294a4dbb08d6261, s4: 0x1294a4dbb08d6221, s5: 0x1294a4dbb08d6221, s6: 0x1294a4dbb08d6241}
    expect: {t: [0, 1, 0, 0], u: [1, 0, 1, 0]}
  - name: "FP64: less by bit 7, and 7 more"
    given: {a0: 0x9764e7b228907bdc, a1: 0x9764e7b228907b5c, a2: 0x9764e7b228907b5c, a3: 0x9764e7b228907bdc, a4: 0x9764e7b228907b9c, a5: 0x9764e7b228907b5c, a6: 0x9b7f54c65132ff2d, a7: 0x9b7f54c65132fe2d, ra: 0x9b7f54c65132fe2d, s0: 0x9b7f54c65132ff2d, s1: 0x9b7f54c65132fead, s2: 0x9b7f54c65132ff2d, s3: 0x17f923859ab5a0d0, s4: 0x17f923859ab5a2d0, s5: 0x17f923859ab5a2d0, s6: 0x17f923859ab5a0d0}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 0, 0]}
  - name: "FP64: bit 9 against the next, and 7 more"
    given: {a0: 0x17f923859ab5a1d0, a1: 0x17f923859ab5a2d0, a2: 0x9483da54a812949d, a3: 0x9483da54a812909d, a4: 0x9483da54a812909d, a5: 0x9483da54a812949d, a6: 0x9483da54a812929d, a7: 0x9483da54a812949d, ra: 0x1631d8f9db0253fc, s0: 0x1631d8f9db025bfc, s1: 0x1631d8f9db025bfc, s2: 0x1631d8f9db0253fc, s3: 0x1631d8f9db0257fc, s4: 0x1631d8f9db025bfc, s5: 0x1145cbde7318a86, s6: 0x1145cbde7319a86}
    expect: {t: [0, 0, 1, 1], u: [1, 1, 0, 1]}
  - name: "FP64: greater by bit 12, and 7 more"
    given: {a0: 0x1145cbde7319a86, a1: 0x1145cbde7318a86, a2: 0x1145cbde7319286, a3: 0x1145cbde7318a86, a4: 0x154d06ab6eb81e1f, a5: 0x154d06ab6eb83e1f, a6: 0x154d06ab6eb83e1f, a7: 0x154d06ab6eb81e1f, ra: 0x154d06ab6eb82e1f, s0: 0x154d06ab6eb81e1f, s1: 0x1869b1c172da9f1f, s2: 0x1869b1c172dadf1f, s3: 0x1869b1c172dadf1f, s4: 0x1869b1c172da9f1f, s5: 0x1869b1c172dadf1f, s6: 0x1869b1c172dabf1f}
    expect: {t: [0, 1, 0, 0], u: [0, 0, 1, 0]}
  - name: "FP64: less by bit 15, and 7 more"
    given: {a0: 0x1e50a93c35084b6d, a1: 0x1e50a93c3508cb6d, a2: 0x1e50a93c3508cb6d, a3: 0x1e50a93c35084b6d, a4: 0x1e50a93c35088b6d, a5: 0x1e50a93c35084b6d, a6: 0x9617cb190f232469, a7: 0x9617cb190f222469, ra: 0x9617cb190f222469, s0: 0x9617cb190f232469, s1: 0x9617cb190f232469, s2: 0x9617cb190f22a469, s3: 0x8ba12d7df87221aa, s4: 0x8ba12d7df87021aa, s5: 0x8ba12d7df87021aa, s6: 0x8ba12d7df87221aa}
    expect: {t: [1, 0, 0, 1], u: [0, 1, 1, 0]}
  - name: "FP64: bit 17 against the next, and 7 more"
    given: {a0: 0x8ba12d7df87221aa, a1: 0x8ba12d7df87121aa, a2: 0x9c46a39d26361163, a3: 0x9c46a39d26321163, a4: 0x9c46a39d26321163, a5: 0x9c46a39d26361163, a6: 0x9c46a39d26321163, a7: 0x9c46a39d26341163, ra: 0x18e741e0083303fd, s0: 0x18e741e0083b03fd, s1: 0x18e741e0083b03fd, s2: 0x18e741e0083303fd, s3: 0x18e741e0083703fd, s4: 0x18e741e0083b03fd, s5: 0x7e74e89a984e301, s6: 0x7e74e89a994e301}
    expect: {t: [0, 0, 1, 1], u: [1, 1, 0, 1]}
  - name: "FP64: greater by bit 20, and 7 more"
    given: {a0: 0x7e74e89a994e301, a1: 0x7e74e89a984e301, a2: 0x7e74e89a98ce301, a3: 0x7e74e89a994e301, a4: 0x157c98527584964a, a5: 0x157c985275a4964a, a6: 0x157c985275a4964a, a7: 0x157c98527584964a, ra: 0x157c98527594964a, s0: 0x157c985275a4964a, s1: 0x10c4f267b43f8da2, s2: 0x10c4f267b47f8da2, s3: 0x10c4f267b47f8da2, s4: 0x10c4f267b43f8da2, s5: 0x10c4f267b45f8da2, s6: 0x10c4f267b43f8da2}
    expect: {t: [0, 1, 1, 0], u: [0, 0, 1, 1]}
  - name: "FP64: less by bit 23, and 7 more"
    given: {a0: 0x9cf0d51d69fb5f4e, a1: 0x9cf0d51d697b5f4e, a2: 0x9cf0d51d697b5f4e, a3: 0x9cf0d51d69fb5f4e, a4: 0x9cf0d51d69bb5f4e, a5: 0x9cf0d51d697b5f4e, a6: 0x90bce26ce5481f2c, a7: 0x90bce26ce4481f2c, ra: 0x90bce26ce4481f2c, s0: 0x90bce26ce5481f2c, s1: 0x90bce26ce4c81f2c, s2: 0x90bce26ce5481f2c, s3: 0x1ad9eddae13dab78, s4: 0x1ad9eddae33dab78, s5: 0x1ad9eddae33dab78, s6: 0x1ad9eddae13dab78}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 0, 0]}
  - name: "FP64: bit 25 against the next, and 7 more"
    given: {a0: 0x1ad9eddae13dab78, a1: 0x1ad9eddae23dab78, a2: 0x86b7224427ff174b, a3: 0x86b7224423ff174b, a4: 0x86b7224423ff174b, a5: 0x86b7224427ff174b, a6: 0x86b7224423ff174b, a7: 0x86b7224425ff174b, ra: 0x14574d0c50ed5a3c, s0: 0x14574d0c58ed5a3c, s1: 0x14574d0c58ed5a3c, s2: 0x14574d0c50ed5a3c, s3: 0x14574d0c54ed5a3c, s4: 0x14574d0c58ed5a3c, s5: 0x904bccdae06863e, s6: 0x904bccdbe06863e}
    expect: {t: [0, 0, 1, 1], u: [1, 1, 0, 1]}
  - name: "FP64: greater by bit 28, and 7 more"
    given: {a0: 0x904bccdbe06863e, a1: 0x904bccdae06863e, a2: 0x904bccdb606863e, a3: 0x904bccdae06863e, a4: 0x5613551c31ec095, a5: 0x5613551e31ec095, a6: 0x5613551e31ec095, a7: 0x5613551c31ec095, ra: 0x5613551e31ec095, s0: 0x5613551d31ec095, s1: 0x17b248340b24733e, s2: 0x17b248344b24733e, s3: 0x17b248344b24733e, s4: 0x17b248340b24733e, s5: 0x17b248342b24733e, s6: 0x17b248344b24733e}
    expect: {t: [0, 1, 0, 0], u: [1, 0, 1, 0]}
  - name: "FP64: less by bit 31, and 7 more"
    given: {a0: 0x9aae7cdf86b51aae, a1: 0x9aae7cdf06b51aae, a2: 0x9aae7cdf06b51aae, a3: 0x9aae7cdf86b51aae, a4: 0x9aae7cdf86b51aae, a5: 0x9aae7cdf46b51aae, a6: 0x88a958e10353965e, a7: 0x88a958e00353965e, ra: 0x88a958e00353965e, s0: 0x88a958e10353965e, s1: 0x88a958e10353965e, s2: 0x88a958e08353965e, s3: 0x97fc2d53eb0776c, s4: 0x97fc2d73eb0776c, s5: 0x97fc2d73eb0776c, s6: 0x97fc2d53eb0776c}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 1, 0]}
  - name: "FP64: bit 33 against the next, and 7 more"
    given: {a0: 0x97fc2d63eb0776c, a1: 0x97fc2d53eb0776c, a2: 0x1b4ff6807ac6e47, a3: 0x1b4ff6c07ac6e47, a4: 0x1b4ff6c07ac6e47, a5: 0x1b4ff6807ac6e47, a6: 0x1b4ff6a07ac6e47, a7: 0x1b4ff6c07ac6e47, ra: 0x120c67a407f0882e, s0: 0x120c67ac07f0882e, s1: 0x120c67ac07f0882e, s2: 0x120c67a407f0882e, s3: 0x120c67a407f0882e, s4: 0x120c67a807f0882e, s5: 0x1fe913eee64bd4f7, s6: 0x1fe913fee64bd4f7}
  - name: "FP64: greater by bit 36, and 7 more"
    given: {a0: 0x1fe913fee64bd4f7, a1: 0x1fe913eee64bd4f7, a2: 0x1fe913eee64bd4f7, a3: 0x1fe913f6e64bd4f7, a4: 0x9fe079fd2f9df02b, a5: 0x9fe079dd2f9df02b, a6: 0x9fe079dd2f9df02b, a7: 0x9fe079fd2f9df02b, ra: 0x9fe079ed2f9df02b, s0: 0x9fe079dd2f9df02b, s1: 0xa2ed49598781eac, s2: 0xa2ed4d598781eac, s3: 0xa2ed4d598781eac, s4: 0xa2ed49598781eac, s5: 0xa2ed4d598781eac, s6: 0xa2ed4b598781eac}
    expect: {t: [0, 1, 1, 0], u: [0, 0, 1, 1]}
  - name: "FP64: less by bit 39, and 7 more"
    given: {a0: 0x943233edf1424077, a1: 0x9432336df1424077, a2: 0x9432336df1424077, a3: 0x943233edf1424077, a4: 0x943233adf1424077, a5: 0x9432336df1424077, a6: 0x9f7d3bd39e825b09, a7: 0x9f7d3ad39e825b09, ra: 0x9f7d3ad39e825b09, s0: 0x9f7d3bd39e825b09, s1: 0x9f7d3b539e825b09, s2: 0x9f7d3ad39e825b09, s3: 0x7d029a050859dfb, s4: 0x7d02ba050859dfb, s5: 0x7d02ba050859dfb, s6: 0x7d029a050859dfb}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 1, 0]}
  - name: "FP64: bit 41 against the next, and 7 more"
    given: {a0: 0x7d02aa050859dfb, a1: 0x7d029a050859dfb, a2: 0x12026b4d6a34c409, a3: 0x12026f4d6a34c409, a4: 0x12026f4d6a34c409, a5: 0x12026b4d6a34c409, a6: 0x12026d4d6a34c409, a7: 0x12026b4d6a34c409, ra: 0xf0a77aa66df4724, s0: 0xf0a7faa66df4724, s1: 0xf0a7faa66df4724, s2: 0xf0a77aa66df4724, s3: 0xf0a77aa66df4724, s4: 0xf0a7baa66df4724, s5: 0x130b80a282eacd83, s6: 0x130b90a282eacd83}
    expect: {t: [0, 0, 1, 0], u: [1, 1, 0, 1]}
  - name: "FP64: greater by bit 44, and 7 more"
    given: {a0: 0x130b90a282eacd83, a1: 0x130b80a282eacd83, a2: 0x130b90a282eacd83, a3: 0x130b88a282eacd83, a4: 0x11c803508328272, a5: 0x11ca03508328272, a6: 0x11ca03508328272, a7: 0x11c803508328272, ra: 0x11c903508328272, s0: 0x11ca03508328272, s1: 0x932747aca4d74ea7, s2: 0x932707aca4d74ea7, s3: 0x932707aca4d74ea7, s4: 0x932747aca4d74ea7, s5: 0x932747aca4d74ea7, s6: 0x932727aca4d74ea7}
    expect: {t: [0, 1, 0, 0], u: [1, 0, 1, 1]}
  - name: "FP64: less by bit 47, and 7 more"
    given: {a0: 0x68c5a2865b3876d, a1: 0x68cda2865b3876d, a2: 0x68cda2865b3876d, a3: 0x68c5a2865b3876d, a4: 0x68c9a2865b3876d, a5: 0x68c5a2865b3876d, a6: 0x916df277ab45f28b, a7: 0x916cf277ab45f28b, ra: 0x916cf277ab45f28b, s0: 0x916df277ab45f28b, s1: 0x916cf277ab45f28b, s2: 0x916d7277ab45f28b, s3: 0x9e238f861f427786, s4: 0x9e218f861f427786, s5: 0x9e218f861f427786, s6: 0x9e238f861f427786}
    expect: {t: [1, 0, 0, 1], u: [0, 1, 0, 0]}
  - name: "FP64: bit 49 against the next, and 7 more"
    given: {a0: 0x9e218f861f427786, a1: 0x9e228f861f427786, a2: 0x38b235728d1b36f, a3: 0x38f235728d1b36f, a4: 0x38f235728d1b36f, a5: 0x38b235728d1b36f, a6: 0x38d235728d1b36f, a7: 0x38b235728d1b36f, ra: 0x19032e6903e4bc38, s0: 0x190b2e6903e4bc38, s1: 0x190b2e6903e4bc38, s2: 0x19032e6903e4bc38, s3: 0x19072e6903e4bc38, s4: 0x190b2e6903e4bc38, s5: 0x9236e0079ce40ac7, s6: 0x9226e0079ce40ac7}
    expect: {t: [0, 0, 1, 0], u: [1, 1, 0, 1]}
  - name: "FP64: greater by bit 52, and 7 more"
    given: {a0: 0x9226e0079ce40ac7, a1: 0x9236e0079ce40ac7, a2: 0x922ee0079ce40ac7, a3: 0x9236e0079ce40ac7, a4: 0x4da95af9acf94da, a5: 0x4fa95af9acf94da, a6: 0x4fa95af9acf94da, a7: 0x4da95af9acf94da, ra: 0x4da95af9acf94da, s0: 0x4ea95af9acf94da, s1: 0x854d68444b0d20dc, s2: 0x850d68444b0d20dc, s3: 0x850d68444b0d20dc, s4: 0x854d68444b0d20dc, s5: 0x852d68444b0d20dc, s6: 0x854d68444b0d20dc}
    expect: {t: [0, 1, 0, 0], u: [0, 0, 1, 1]}
  - name: "FP64: less by bit 55, and 7 more"
    given: {a0: 0x8a81db958a774c23, a1: 0x8a01db958a774c23, a2: 0x8a01db958a774c23, a3: 0x8a81db958a774c23, a4: 0x8a81db958a774c23, a5: 0x8a41db958a774c23, a6: 0x1001a2aa8b3b2313, a7: 0x1101a2aa8b3b2313, ra: 0x1101a2aa8b3b2313, s0: 0x1001a2aa8b3b2313, s1: 0x1101a2aa8b3b2313, s2: 0x1081a2aa8b3b2313, s3: 0x962f6d6745f37105, s4: 0x942f6d6745f37105, s5: 0x942f6d6745f37105, s6: 0x962f6d6745f37105}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 0, 0]}
  - name: "FP64: bit 57 against the next, and 7 more"
    given: {a0: 0x952f6d6745f37105, a1: 0x962f6d6745f37105, a2: 0x1c4f75d451b71bf, a3: 0x5c4f75d451b71bf, a4: 0x5c4f75d451b71bf, a5: 0x1c4f75d451b71bf, a6: 0x3c4f75d451b71bf, a7: 0x5c4f75d451b71bf, ra: 0x489119f266cdfe8, s0: 0xc89119f266cdfe8, s1: 0xc89119f266cdfe8, s2: 0x489119f266cdfe8, s3: 0x489119f266cdfe8, s4: 0x889119f266cdfe8, s5: 0x979d5e4871725c8e, s6: 0x879d5e4871725c8e}
  - name: "FP64: greater by bit 60, and 7 more"
    given: {a0: 0x879d5e4871725c8e, a1: 0x979d5e4871725c8e, a2: 0x979d5e4871725c8e, a3: 0x8f9d5e4871725c8e, a4: 0xb59b7f00ace61aa7, a5: 0x959b7f00ace61aa7, a6: 0x959b7f00ace61aa7, a7: 0xb59b7f00ace61aa7, ra: 0x959b7f00ace61aa7, s0: 0xa59b7f00ace61aa7, s1: 0xd3b00cbe630865e2, s2: 0x93b00cbe630865e2, s3: 0x93b00cbe630865e2, s4: 0xd3b00cbe630865e2, s5: 0xd3b00cbe630865e2, s6: 0xb3b00cbe630865e2}
    expect: {t: [0, 1, 1, 0], u: [1, 0, 1, 0]}
  - name: "FP64: less by bit 63, and 2 more"
    given: {a0: 0x87dc36cb56e858dd, a1: 0x7dc36cb56e858dd, a2: 0x7dc36cb56e858dd, a3: 0x87dc36cb56e858dd, a4: 0x87dc36cb56e858dd, a5: 0x47dc36cb56e858dd}
    run: flt.fd a0, a1, ->t; flt.fd a2, a3, ->t; flt.fd a4, a5, ->t
    expect: {t: [1, 0, 1]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t; flt.fs a6, a7, ->t; flt.fs ra, s0, ->u; flt.fs s1, s2, ->u; flt.fs s3, s4, ->u; flt.fs s5, s6, ->u
  expect: {t: [1, 0, 1, 1], u: [1, 1, 0, 1]}
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0xc1531641, a1: 0xbfdc1fb2, a2: 0xbf896f7e, a3: 0xc2569545, a4: 0xc0913fa5, a5: 0xbf400f7b, a6: 0xc1af6bdc, a7: 0x40768a26, ra: 0x176ee308, s0: 0x176ee309, s1: 0x176ee309, s2: 0x176ee308, s3: 0x9100221b, s4: 0x91002219, s5: 0x91002219, s6: 0x9100221b}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 0, 1]}
  - name: "FP32: bit 1 against the next, and 7 more"
    given: {a0: 0x9100221a, a1: 0x91002219, a2: 0x1046c4e9, a3: 0x1046c4ed, a4: 0x1046c4ed, a5: 0x1046c4e9, a6: 0x1046c4eb, a7: 0x1046c4ed, ra: 0x170f3ab4, s0: 0x170f3abc, s1: 0x170f3abc, s2: 0x170f3ab4, s3: 0x170f3ab4, s4: 0x170f3ab8, s5: 0x1e4cf928, s6: 0x1e4cf938}
  - name: "FP32: greater by bit 4, and 7 more"
    given: {a0: 0x1e4cf938, a1: 0x1e4cf928, a2: 0x1e4cf928, a3: 0x1e4cf930, a4: 0x13b9d507, a5: 0x13b9d527, a6: 0x13b9d527, a7: 0x13b9d507, ra: 0x13b9d517, s0: 0x13b9d527, s1: 0x1e104404, s2: 0x1e104444, s3: 0x1e104444, s4: 0x1e104404, s5: 0x1e104424, s6: 0x1e104444}
    expect: {t: [0, 1, 1, 0], u: [1, 0, 1, 1]}
  - name: "FP32: less by bit 7, and 7 more"
    given: {a0: 0x97acc8c3, a1: 0x97acc843, a2: 0x97acc843, a3: 0x97acc8c3, a4: 0x97acc843, a5: 0x97acc883, a6: 0x904fa3a6, a7: 0x904fa2a6, ra: 0x904fa2a6, s0: 0x904fa3a6, s1: 0x904fa2a6, s2: 0x904fa326, s3: 0x130265f4, s4: 0x130267f4, s5: 0x130267f4, s6: 0x130265f4}
    expect: {t: [1, 0, 0, 1], u: [0, 1, 0, 0]}
  - name: "FP32: bit 9 against the next, and 7 more"
    given: {a0: 0x130265f4, a1: 0x130266f4, a2: 0xfe4e053, a3: 0xfe4e453, a4: 0xfe4e453, a5: 0xfe4e053, a6: 0xfe4e253, a7: 0xfe4e453, ra: 0x94bc2fed, s0: 0x94bc27ed, s1: 0x94bc27ed, s2: 0x94bc2fed, s3: 0x94bc2bed, s4: 0x94bc27ed, s5: 0x92a4fd52, s6: 0x92a4ed52}
  - name: "FP32: greater by bit 12, and 7 more"
    given: {a0: 0x92a4ed52, a1: 0x92a4fd52, a2: 0x92a4f552, a3: 0x92a4ed52, a4: 0x86ede2c3, a5: 0x86edc2c3, a6: 0x86edc2c3, a7: 0x86ede2c3, ra: 0x86edd2c3, s0: 0x86ede2c3, s1: 0x19f5359b, s2: 0x19f5759b, s3: 0x19f5759b, s4: 0x19f5359b, s5: 0x19f5559b, s6: 0x19f5359b}
    expect: {t: [0, 1, 1, 0], u: [0, 0, 1, 0]}
  - name: "FP32: less by bit 15, and 7 more"
    given: {a0: 0x8d03de75, a1: 0x8d035e75, a2: 0x8d035e75, a3: 0x8d03de75, a4: 0x8d039e75, a5: 0x8d035e75, a6: 0x1be71b6, a7: 0x1bf71b6, ra: 0x1bf71b6, s0: 0x1be71b6, s1: 0x1bef1b6, s2: 0x1bf71b6, s3: 0x1fe91211, s4: 0x1feb1211, s5: 0x1feb1211, s6: 0x1fe91211}
    expect: {t: [1, 1, 0, 1], u: [0, 1, 1, 0]}
  - name: "FP32: bit 17 against the next, and 7 more"
    given: {a0: 0x1fe91211, a1: 0x1fea1211, a2: 0x9ed7c336, a3: 0x9ed3c336, a4: 0x9ed3c336, a5: 0x9ed7c336, a6: 0x9ed5c336, a7: 0x9ed3c336, ra: 0x85ae2e49, s0: 0x85a62e49, s1: 0x85a62e49, s2: 0x85ae2e49, s3: 0x85a62e49, s4: 0x85aa2e49, s5: 0x82747974, s6: 0x82647974}
    expect: {t: [1, 0, 1, 1], u: [1, 0, 0, 1]}
  - name: "FP32: greater by bit 20, and 7 more"
    given: {a0: 0x82647974, a1: 0x82747974, a2: 0x82747974, a3: 0x826c7974, a4: 0x44ba57d, a5: 0x46ba57d, a6: 0x46ba57d, a7: 0x44ba57d, ra: 0x46ba57d, s0: 0x45ba57d, s1: 0x85dd1dea, s2: 0x859d1dea, s3: 0x859d1dea, s4: 0x85dd1dea, s5: 0x85bd1dea, s6: 0x85dd1dea}
    expect: {t: [0, 1, 1, 0], u: [0, 0, 1, 0]}
  - name: "FP32: less by bit 23, and 7 more"
    given: {a0: 0x98df5ab3, a1: 0x985f5ab3, a2: 0x985f5ab3, a3: 0x98df5ab3, a4: 0x985f5ab3, a5: 0x989f5ab3, a6: 0x12ff3d91, a7: 0x13ff3d91, ra: 0x13ff3d91, s0: 0x12ff3d91, s1: 0x137f3d91, s2: 0x12ff3d91, s3: 0x15af75c, s4: 0x35af75c, s5: 0x35af75c, s6: 0x15af75c}
    expect: {t: [1, 0, 0, 1], u: [0, 1, 0, 0]}
  - name: "FP32: bit 25 against the next, and 7 more"
    given: {a0: 0x25af75c, a1: 0x15af75c, a2: 0x87c2b089, a3: 0x83c2b089, a4: 0x83c2b089, a5: 0x87c2b089, a6: 0x83c2b089, a7: 0x85c2b089, ra: 0x31a7544, s0: 0xb1a7544, s1: 0xb1a7544, s2: 0x31a7544, s3: 0xb1a7544, s4: 0x71a7544, s5: 0xcc9b439, s6: 0x1cc9b439}
    expect: {t: [0, 0, 1, 0], u: [1, 0, 0, 1]}
  - name: "FP32: greater by bit 28, and 7 more"
    given: {a0: 0x1cc9b439, a1: 0xcc9b439, a2: 0xcc9b439, a3: 0x14c9b439, a4: 0x68f347e, a5: 0x268f347e, a6: 0x268f347e, a7: 0x68f347e, ra: 0x168f347e, s0: 0x268f347e, s1: 0xc02dc818, s2: 0x802dc818, s3: 0x802dc818, s4: 0xc02dc818, s5: 0xc02dc818, s6: 0xa02dc818}
    expect: {t: [0, 1, 1, 0], u: [1, 0, 1, 1]}
  - name: "FP32: less by bit 31, and 2 more"
    given: {a0: 0x98dbb820, a1: 0x18dbb820, a2: 0x18dbb820, a3: 0x98dbb820, a4: 0x58dbb820, a5: 0x98dbb820}
    run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t
    expect: {t: [0, 0, 1]}
