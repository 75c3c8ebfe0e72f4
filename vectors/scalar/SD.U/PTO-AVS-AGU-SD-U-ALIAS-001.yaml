id: PTO-AVS-AGU-SD-U-ALIAS-001
summary: "SD.U: routing, aliasing, nowhere, every code"
instruction: SD.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, -8, 26, 0x51dde8b88f470fab], u: [28, 29, 30, 0x9b8], memory: {0x9b0: 5f9830907868e506}}
    run: sd.u t#4, [u#4, t#2]
    expect: {memory: {0x9b0: ab0f478fb8e8dd51}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x493], u: [28, 29, 13, 0xce75471c1da5d0db], memory: {0x4a0: dd7e9aba5e008198}}
    run: sd.u u#4, [t#4, u#3]
    expect: {memory: {0x4a0: dbd0a51d1c4775ce}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x238, memory: {0x470: 69d0c28aa8d22d6b}}
    run: sd.u x3, [x3, x3]
    expect: {memory: {0x470: 3802000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7ff, a1: -15, memory: {0x7f0: 21508e208093fd79}}
    run: sd.u zero, [a0, a1]
    expect: {memory: {0x7f0: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xc42c7454d9c6c3c8, a1: 96, memory: {0x60: afc429ec3d427cb5}}
    run: sd.u a0, [zero, a1]
    expect: {memory: {0x60: c8c3c6d954742cc4}}
  - name: SrcR is zero
    given: {a0: 0xac95625665b0d910, a1: 0x9b0, memory: {0x9b0: 5d8214f880176ff9}}
    run: sd.u a0, [a1, zero]
    expect: {memory: {0x9b0: 10d9b065566295ac}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x9b65a59f21398098, a0: 0xac4d778976f6ec30, a1: 0x68d1492c35d0659e, a2: 0xc007309b8c032823, a3: 0x5c71b6e71e28def2, a4: 0x77fc8993e4e0d606, a5: 0xb2bd9a452bfb2300, a7: 0x8df, ra: 0xa00, s0: 0x50a, s1: 0x482, s2: 0x7a8, s3: 0xffffffff000009cd, s4: 0x57a, s6: 7, s7: 8, s8: 14, x0: 14, x1: 8, x2: -5, x3: 14, memory: {0x490: 756942e45537f353, 0x518: 77b3154543f7e535, 0x588: 2f3002705ce1f9e6, 0x7a0: c368671bba403a08, 0x8d8: 117583e595dfdeb3, 0x9c8: 3181d1f7952a9943, 0xa08: 6b9358969e8f8931}}
    run: sd.u sp, [a7, s6.neg]; sd.u a0, [ra, s7.uw]; sd.u a1, [s0, s8.sw]; sd.u a2, [s1, x0]; sd.u a3, [s2, x1.neg]; sd.u a4, [s3, x2.uw]; sd.u a5, [s4, x3.sw]
    expect: {memory: {0x490: 2328038c9b3007c0, 0x518: 9e65d0352c49d168, 0x588: 0023fb2b459abdb2, 0x7a0: f2de281ee7b6715c, 0x8d8: 988039219fa5659b, 0x9c8: 06d6e0e49389fc77, 0xa08: 30ecf67689774dac}}
  - name: turns 7 to 13
    given: {sp: -8, a0: 3, a1: 7, a2: 11, a3: 6, a4: 13, a5: 5, a6: 0xc55cd600f19bbd02, a7: 0xeb04d6359c2d9a43, ra: 0x7e64c96113b9a242, s0: 0x5d6cbb3520c2ff69, s1: 0x53ebe0f5088c9cb2, s2: 0x745a430e7f693376, s3: 0xb6e8252a943712c2, s5: 0x6b0, s6: 0x9d3, s7: 0x869, s8: 0xae5, x0: 0x952, x1: 0xa3d, x2: 0x6e3, memory: {0x6a8: 93eca93c91447b54, 0x6e8: 670d61103e74c14a, 0x870: 8bea84f32019762a, 0x958: 556cc96c2dc735de, 0x9d0: b38faeeb8f89e804, 0xa30: 8d321e6b9b2dc05e, 0xaf0: 67284590e31903d8}}
    run: sd.u a6, [s5, sp]; sd.u a7, [s6, a0.neg]; sd.u ra, [s7, a1.uw]; sd.u s0, [s8, a2.sw]; sd.u s1, [x0, a3]; sd.u s2, [x1, a4.neg]; sd.u s3, [x2, a5.uw]
    expect: {memory: {0x6a8: 02bd9bf100d65cc5, 0x6e8: c21237942a25e8b6, 0x870: 42a2b91361c9647e, 0x958: b29c8c08f5e0eb53, 0x9d0: 439a2d9c35d604eb, 0xa30: 7633697f0e435a74, 0xaf0: 69ffc22035bb6c5d}}
  - name: turns 14 to 20
    given: {sp: 0x5c7, a0: 0x861, a1: 0xffffffff00000846, a2: 0x544, a3: 0x5e5, a4: 0x460, a6: -10, a7: 1, ra: -15, s0: -14, s1: 4, s2: 3, s3: -8, s4: 0xccd4a1681f9eaeb, s5: 0x8c3d3bfb5210933b, s6: 0x38b91e46255a3fc, s7: 0xf4df6d763c5ec999, s8: 0x513b2ffccab002d4, x0: 0xf5c84b6758cb0d5, x1: 0x83324387233e40ce, x3: 0x6e2, memory: {0x468: 53d4cc0f5469cbd5, 0x548: 1bd610a8c622a74b, 0x5c8: a7e4395426a8f818, 0x5e8: d722f5677158794c, 0x6d8: 1f2823a3193f5df1, 0x838: 9f24a8174bca6723, 0x870: 1f7b94acaabd41aa}}
    run: sd.u s4, [x3, a6.sw]; sd.u s5, [sp, a7]; sd.u s6, [a0, ra.neg]; sd.u s7, [a1, s0.uw]; sd.u s8, [a2, s1.sw]; sd.u x0, [a3, s2]; sd.u x1, [a4, s3.neg]
    expect: {memory: {0x468: ce403e2387433283, 0x548: d402b0cafc2f3b51, 0x5c8: 3b931052fb3b3d8c, 0x5e8: d5b08c75b6845c0f, 0x6d8: ebeaf981164acd0c, 0x838: 99c95e3c766ddff4, 0x870: fca35562e4918b03}}
  - name: turns 21 to 24
    given: {sp: 0xf86a2dda0ab624d7, a5: 0xffffffff0000062c, a6: 0x584, a7: 0x8ee, s4: -12, s5: 4, s6: 2, x2: 0x1deea78f16a81706, x3: 0x33e43fb1ec202177, t: [0xefd2e95cf93d39, 0x742, -6], memory: {0x588: 09660fcbc987e1c2, 0x620: b30410561f8d80ac, 0x748: 57fe3952d267ccc8, 0x8f0: bdc5d7db4407cd15}}
    run: sd.u x2, [a5, s4.uw]; sd.u x3, [a6, s5.sw]; sd.u sp, [a7, s6]; sd.u t#1, [t#2, t#3.neg]
    expect: {memory: {0x588: 772120ecb13fe433, 0x620: 0617a8168fa7ee1d, 0x748: 393df95ce9d2ef00, 0x8f0: d724b60ada2d6af8}}
  - name: turns 25
    given: {t: [24, 0x9e2d3b2bf7152385, 0xffffffff00000509, -1], memory: {0x508: 7bfd94e2d4203274}}
    run: sd.u t#2, [t#3, t#4.uw]
    expect: {memory: {0x508: 852315f72b3b2d9e}}
  - name: turns 26
    given: {t: [24, 25, 0x2b7d43c3b0fbc295, 0x728], u: [-8], memory: {0x720: df66ed38065eab11}}
    run: sd.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x720: 95c2fbb0c3437d2b}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x28567d3de47f8725], u: [0xab4, 4], memory: {0xab8: dff4b6cdbf8ab4fb}}
    run: sd.u t#4, [u#1, u#2]
    expect: {memory: {0xab8: 25877fe43d7d5628}}
  - name: turns 28
    given: {u: [0x5ab5524d1293396b, 0x7f2, -6], memory: {0x7f8: 35addb10785306d9}}
    run: sd.u u#1, [u#2, u#3.neg]
    expect: {memory: {0x7f8: 6b3993124d52b55a}}
  - name: turns 29
    given: {u: [28, 0x122c782dce473841, 0x8c1, 7], memory: {0x8c8: 4d47a722b3a363ac}}
    run: sd.u u#2, [u#3, u#4.uw]
    expect: {memory: {0x8c8: 413847ce2d782c12}}
  - name: turns 30
    given: {t: [15], u: [28, 29, 0x7b6463438fafa0ac, 0x681], memory: {0x690: f56a9f8ed1d1976b}}
    run: sd.u u#3, [u#4, t#1.sw]
    expect: {memory: {0x690: aca0af8f4363647b}}
  - name: turns 31
    given: {t: [0x4a6, 10], u: [28, 29, 30, 0xd81c5ad561fcb01e], memory: {0x4b0: b35df3a39ab7da96}}
    run: sd.u u#4, [t#1, t#2]
    expect: {memory: {0x4b0: 1eb0fc61d55a1cd8}}
