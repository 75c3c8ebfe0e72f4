id: PTO-AVS-SCALAR-DMA-OVERLAP-001
summary: DMA between ranges that overlap, and from any register
instruction: DMA
origin: avs fill, with the model's results
run: dma [a0], a1
cases:
- rule: Every byte is read before any is written
  given: {a0: 0x480}
  cases:
  - name: 1 bytes on
    given: {a1: 0x481, memory: {0x47e: 396d2313700f515f f2de6773899090cb f9c0996729e6d133 78cb6c9dbb6325fd 46110aa16869075c 40e649bb0ff95b75 8ee37a9473a37f4f b77fdf8eebeaa3d7 93b69320}}
    expect: {memory: {0x481: 2313700f515ff2de 6773899090cbf9c0 996729e6d13378cb 6c9dbb6325fd4611 0aa16869075c40e6 49bb0ff95b758ee3 7a9473a37f4fb77f df8eebeaa3d793b6}}
  - name: 8 bytes on
    given: {a1: 0x488, memory: {0x47e: 16cab74fcd0c1f36 64f080fcb0e4c14b df6af4f070e10e41 35037e1d1a1baa16 292194f625a30bee dc2f1874b9dfb54c 9b28ca2fa77a9d63 ecf0683907d5f9dd fabc72e7}}
    expect: {memory: {0x488: b74fcd0c1f3664f0 80fcb0e4c14bdf6a f4f070e10e413503 7e1d1a1baa162921 94f625a30beedc2f 1874b9dfb54c9b28 ca2fa77a9d63ecf0 683907d5f9ddfabc}}
  - name: 63 bytes on
    given: {a1: 0x4bf, memory: {0x47e: 6b5a7bf99551bea9 23f1614fe998efb1 45fe9690e043889f 5ea03a8df1dfed91 d405391edc733c82 8cf9fc4295c50e50 280bd5c71b0e2f03 f651e71fc8661746 e9a9f9d8}}
    expect: {memory: {0x4bf: 7bf99551bea923f1 614fe998efb145fe 9690e043889f5ea0 3a8df1dfed91d405 391edc733c828cf9 fc4295c50e50280b d5c71b0e2f03f651 e71fc8661746e9a9}}
  - name: 0 bytes on
    given: {a1: 0x480, memory: {0x47e: 5422f611ebf85cc6 773081c97810c7ae e8ea4d098c7e6bcb c9cba46a2e39bf08 a57e4e55eb87dbab 685095d33ed2c774 7136776cea20a8c5 bc1811db1012bda3 c37c5bc2}}
    expect: {}
  - name: "-1 bytes on"
    given: {a1: 0x47f, memory: {0x47e: d10d120c48b32799 b486fe358bf03657 2023c18c514292b1 4c4c955c23cf93a1 8aa7b1e74aba3a07 e62aae1e8721cc15 47d01fa2b4d64266 0e24bfd023223aaf 2c99a8f7}}
    expect: {memory: {0x47f: 120c48b32799b486 fe358bf036572023 c18c514292b14c4c 955c23cf93a18aa7 b1e74aba3a07e62a ae1e8721cc1547d0 1fa2b4d642660e24 bfd023223aaf2c99}}
  - name: "-63 bytes on"
    given: {a1: 0x441, memory: {0x47e: 22cde1e2a17a3844 206168b7ee70639d be837681efd00a8e 78f18d9c1f614393 bdb91f4639785c8b dcc4e886da3102d4 79fa9fe60ca34176 31ecf0623b1b2cf3 4a817dcb}}
    expect: {memory: {0x441: e1e2a17a38442061 68b7ee70639dbe83 7681efd00a8e78f1 8d9c1f614393bdb9 1f4639785c8bdcc4 e886da3102d479fa 9fe60ca3417631ec f0623b1b2cf34a81}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x4b2], u: [28, 29, 30, 0x85b], memory: {0x4b0: 79b9422f3ffac5aa 325d73dee683d90e 903174f9e1226335 0aa53d9dd711d7db 492b843d761cc301 f96a475b05b051e7 0f9f21db46dd83e3 e60fb612c9d67bd5 fb6ab5ef}}
    run: dma [t#4], u#4
    expect: {memory: {0x85b: 422f3ffac5aa325d 73dee683d90e9031 74f9e12263350aa5 3d9dd711d7db492b 843d761cc301f96a 475b05b051e70f9f 21db46dd83e3e60f b612c9d67bd5fb6a}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x878], u: [28, 29, 30, 0x568], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x566: aa888a4ab3b18b9e 9f9e11b503af410b a01140bb9c4620d9 71fb3992bb9d5ff3 ed311fda97ac7564 e74a0858f433c4f5 5928a251d0cb0d9c 4164b40657cc4c57 bec0cb6e}}
    run: dma [u#4], t#4
    expect: {memory: {0x878: 8a4ab3b18b9e9f9e 11b503af410ba011 40bb9c4620d971fb 3992bb9d5ff3ed31 1fda97ac7564e74a 0858f433c4f55928 a251d0cb0d9c4164 b40657cc4c57bec0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x6bb, memory: {0x6b9: 36cb1a2eabc42eca 58aba977dd12a3cc 846e1fd2667c903a e6e8d207926f7504 3aa21f5951d076cb c8a9fb595be60b1e b663a088c6c6b079 7d27d2ff5827ee01 db8ff174}}
    run: dma [x3], x3
    expect: {}
