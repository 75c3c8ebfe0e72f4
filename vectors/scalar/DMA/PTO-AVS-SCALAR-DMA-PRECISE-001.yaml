id: PTO-AVS-SCALAR-DMA-PRECISE-001
summary: DMA leaves no effect when it faults
instruction: DMA
origin: avs fill, with the model's results
run: dma [a0], a1
cases:
- rule: The source is checked whole, then the destination, before any write
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the source
    given: {a0: 0xfc1, a1: 0x400, memory: {0xfbf: 7911a219979dd333 25dad2f613023bf1 277cbca1e9ad3a05 57565a005f7caea4 ebdb643ed0908cff f09bc46888c2054b 0b1d5f001a3c7d93 47fa169907e210d1 41}}
    expect: {fault: DataPage, address: 0xfc1}
  - name: the destination
    given: {a0: 0x400, a1: 0xfc1, memory: {0x3fe: ace6e4d2c17c5f8c 4a1d82ee6057c5e8 87e10e706b638b6d 3cd539bbdb255b30 10ad0302a55f2d62 5f22b1d712a6d53e 5e7c9578ce3db112 a4af33fb2b18149f 13b3da0d}}
    expect: {fault: DataPage, address: 0xfc1}
  - name: both
    given: {a0: 0xfc2, a1: 0xfc1, memory: {0xfc0: 5a691aa7987853de 2c977f622a691a43 5bdb53ee78124b94 6dc8f52f2c58cb28 8f149261b65e0d55 485a28ed742b3e35 b7b3407efbeb9686 9cca9ffadd97cee4}}
    expect: {fault: DataPage, address: 0xfc2}
  - name: a high source
    given: {a0: 0x10000000400, a1: 0x800}
    expect: {fault: DataPage, address: 0x10000000400}
  - name: a high destination
    given: {a0: 0x400, a1: 0x10000000800, memory: {0x3fe: 1b96b30fb70cec82 6f249e0616a63f57 ddc6e47c7b048e0c ff46cc3a45c34365 0b9a5e182ed3ca88 11892e025a45f08d 2b44af106236267f 20d0e0aa9a49aab4 4be5359f}}
    expect: {fault: DataPage, address: 0x10000000800}
  - name: a source that wraps
    given: {a0: -1, a1: 0x400}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: a destination that wraps
    given: {a0: 0x400, a1: -1, memory: {0x3fe: 5c3d238f42192dec 0fb16b9f7a3379ff f57699efc6d3c489 e46f1700581c73ad dd8c17d4c16629b3 9f54bc5e6967c24b d4032b0db7446322 249ea1ad38822767 93c7bb97}}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: an application's source
    given: {a0: 0xbc1, a1: 0x400, ring: 4, memory: {0xbbf: dcdd661ef791e87e a5d6c29f04bd9451 68bafb325f95e2fe 4050157cba220a3b 3a6207d467f7fd61 0f816636eedd0769 0e4b390a6c109757 19628ae0c7b5abc3 85552d4f}}
    expect: {fault: DataPage, address: 0xbc1, ring: 1}
  - name: an application's destination
    given: {a0: 0x400, a1: 0xbc1, ring: 11, memory: {0x3fe: 94acc1ae72b250af e1a2e3f0de9b922b 77e21b5f34887963 48e3162d7376d043 4ceb45570121b1ae 7fe3fe0902504283 2ca57bef0ec1683d 982e102ce1aa0563 8bc5e4e2}}
    expect: {fault: DataPage, address: 0xbc1, ring: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xa25, 30, 31], memory: {0x403: 84519fc70383a1ce 6092825a30f03c5a f568f57a37710a7e 9cc6ba3ccdf87d2e 4016e44136b54146 55888a659066ee36 3e36696fda5d7c7e 7f1796ca2536e0e8 5c1588a2}}
    run: dma [t#2], u#2
  - name: SrcR finds no u#3
    given: {t: [0x6f8, 25, 26, 27], u: [28, 29], memory: {0x6f6: f8066633192cae06 d583894369a84a18 d167904b87982c13 6576f03c19c5c52d d8df3288332f824c 9ac0797634b03c7d 43c1e3463dfb0af6 05243672c0f9ced6 c2196908}}
    run: dma [t#1], u#3
