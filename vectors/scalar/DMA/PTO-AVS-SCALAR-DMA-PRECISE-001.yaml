id: PTO-AVS-SCALAR-DMA-PRECISE-001
summary: "DMA: faults, missing entries"
instruction: DMA
origin: avs fill, with the model's results
given: {a0: 0x4f9, a1: 0x996}
run: dma [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The source is checked whole, then the destination, before any write
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 0x400}
  expect: {fault: DataPage, address: 0xfc1}
  cases:
  - name: a source past the end
    given: {a0: 0xfc1, memory: {0xfbf: 443cce9ddc1e5be4 60c68769b49b2eee f917f3e7360e6eed 873da5aa1cb72c90 20ba7c5d4621aa08 e35eda010c9d3337 f31b32bef2989a0c f79672879f816f4c b1}}
  - name: a source with a high bit
    given: {a0: 0x10000000800}
    expect: {fault: DataPage, address: 0x10000000800}
  - name: a source that wraps
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: a source past an application's memory
    given: {a0: 0xbc1, ring: 2, memory: {0xbbf: a2ddf50ca6dd52f3 07e5e54a93e0a954 90b58bc01f8f5440 1ea38f856915961e e7e868a4dee8a81b 49bab636d15eb62b 333179892ea34e99 a119eaae4fc10e1f f536c749}}
    expect: {fault: DataPage, address: 0xbc1, ring: 1}
  - name: a destination past the end
    given: {a1: 0xfc1, memory: {0x3fe: 43baa92accedc3b4 31cc93573a22714d cd7f202c9ddb312b 7fe7ada3059dddae e8cd379612f8c601 03edc61deef2c561 f8e2928f15663599 b218464e1994ca27 ba10e3d9}}
  - name: a destination with a high bit
    given: {a1: 0x10000000800, memory: {0x3fe: 8a2519d64e391e53 3dd1c7ee3836f2ed 7aff17a456258a64 52666c765ffd88f0 d1511688c1adca24 79e0eb6bd7d033e4 b08a47de56a7697a 19cae2218d78b75d b1797763}}
    expect: {fault: DataPage, address: 0x10000000800}
  - name: a destination that wraps
    given: {a1: -1, memory: {0x3fe: 07889f73d35b312f 6ec7f20d1f237f2e 49583930ccf33af8 ecef05aff70d1bca 667a13a46105cb5c 3627a535252c8408 f5addcca5ac4d274 980b284ba56ff4c3 390d6b7b}}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: a destination past an application's memory
    given: {a1: 0xbc1, ring: 2, memory: {0x3fe: 6866c45fd81f6cff 554869351d0bea0b 3e2fca67e7b16691 00d7f3e92daf5b06 867a7b384b883b9e 308ddfd3959bf908 a35d365182eb6669 5d8a1f56ce5a6d0d 2904e165}}
    expect: {fault: DataPage, address: 0xbc1, ring: 1}
  - name: both past the end
    given: {a0: 0xfc2, a1: 0xfc1, memory: {0xfc0: 56f4334d19bd033c 783bbc5cb665f0b0 eea15ebba670a98f cf0ce167baeec2f9 df378a6edb7e3269 63762d891741210c d4ce5218841b507d 1ba3931024c8c444}}
    expect: {fault: DataPage, address: 0xfc2}
- rule: Once a handler has mended an address, all is copied
  tags: [after-trap, memory-bound]
  cases:
  - name: tried again
    given: {tpc: 0xf8, sp: 0x800, a0: 0x400, a1: 0xfc1, a2: 0x200, handled_traps: 1, memory: {0x3fe: 43baa92accedc3b4 31cc93573a22714d cd7f202c9ddb312b 7fe7ada3059dddae e8cd379612f8c601 03edc61deef2c561 f8e2928f15663599 b218464e1994ca27 ba10e3d9}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; dma [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; dma [a0], a1
    expect: {tpc: 0x104, a1: 0x800, memory: {0x800: a92accedc3b431cc 93573a22714dcd7f 202c9ddb312b7fe7 ada3059dddaee8cd 379612f8c60103ed c61deef2c561f8e2 928f15663599b218 464e1994ca27ba10}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x4f7: 0e9a947a9c5e98b3 d9cb323b9f6b6b0b da2fb7c4c743c631 715414ac97db3014 73337397e12bbe05 81f3482e5ba9e051 420336e0a27fc49f 2fd1fe142cbe410d 18e1bb54}}
    run: dma [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x674, a1: 0xafb, u: [28, 29, 30, 31], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x674, a1: 0xafb, t: [24], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x674, a1: 0xafb, t: [24, 25], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x674, a1: 0xafb, t: [24, 25, 26], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x674, a1: 0xafb, t: [24, 25, 26, 27], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x674, a1: 0xafb, u: [28], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x674, a1: 0xafb, u: [28, 29], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x674, a1: 0xafb, u: [28, 29, 30], memory: {0x672: 0c4499e6c8d8f72d 434d5d3cc993c532 1a70fb30c8db0933 a1d3538f0faa93de ee86bbc0695ad870 d4ba60530aa298b6 58f314f29f32deb4 598eec60de6dd6bb 810b2e4f}}
    run: dma [a0], u#4
