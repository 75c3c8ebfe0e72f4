id: AVS-SCALAR-SW-0590-001
summary: SW in 0.59.0
instruction: SW
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x9244f4910c786db8, a1: 0x4f8, a2: 8, memory: {0x4d8: d5bbd182}}
    run: 0x1641a049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf23f68470578f7a4, a0: 0xd57e506090e8e164, a1: 0x4e13c1229e0f9f66, a2: 0x41a1bf9087fb9364, a3: 0xae7b5c780e99f93, a4: 0xfaf1ae8a95a6d2e1, a5: 0xbd9e2578e5507696, a7: 0x638, ra: 0xfffffffc000007fc, s0: 0x8f0, s1: 0x538, s2: 0x81c, s3: 0xfffffffc00000658, s4: 0x70c, s6: 5, s7: -6, s8: 5, x0: -9, x1: 13, x2: -7, x3: 10, memory: {0x514: 65b64127, 0x63c: 2baecc87, 0x64c: 3f794941, 0x734: 4f5f556f, 0x7e4: bfb9a6b6, 0x850: ad542af2, 0x904: 75b5d25d}}
    run: sw sp, [a7, s6<<2]; sw a0, [ra, s7.uw<<2]; sw a1, [s0, s8.sw<<2]; sw a2, [s1, x0<<2]; sw a3, [s2, x1<<2]; sw a4, [s3, x2.uw<<2]; sw a5, [s4, x3.sw<<2]
    expect: {memory: {0x514: 6493fb87, 0x63c: e1d2a695, 0x64c: a4f77805, 0x734: 967650e5, 0x7e4: 64e1e890, 0x850: 939fe980, 0x904: 669f0f9e}}
  - name: turns 7 to 13
    given: {sp: 6, a0: -12, a1: 9, a2: -6, a3: 7, a4: 9, a5: -6, a6: 0x377a5d986385acc8, a7: 0xd682af174a200fa9, ra: 0x1411170c9a1898aa, s0: 0x313d07c16aeab725, s1: 0x9afd2e8bad0f2905, s2: 0xbd22e131d9ecd9ae, s3: 0x94c6332ec29a8ee1, s5: 0x9e0, s6: 0xa28, s7: 0x708, s8: 0x9f0, x0: 0x5f8, x1: 0x908, x2: 0xfffffffc00000520, memory: {0x508: c33b0d2c, 0x614: 355cc01e, 0x72c: cf050cdd, 0x92c: a9cdf2bd, 0x9d8: c7416542, 0x9f8: d1c6340b}}
    run: sw a6, [s5, sp<<2]; sw a7, [s6, a0<<2]; sw ra, [s7, a1.uw<<2]; sw s0, [s8, a2.sw<<2]; sw s1, [x0, a3<<2]; sw s2, [x1, a4<<2]; sw s3, [x2, a5.uw<<2]
    expect: {memory: {0x508: e18e9ac2, 0x614: 05290fad, 0x72c: aa98189a, 0x92c: aed9ecd9, 0x9d8: 25b7ea6a, 0x9f8: a90f204a}}
  - name: turns 14 to 20
    given: {sp: 0x44c, a0: 0x4a8, a1: 0x9a0, a2: 0xa84, a3: 0x934, a4: 0x9b8, a6: 2, a7: 5, ra: -4, s0: 5, s1: 6, s2: -9, s3: 6, s4: 0xabc9dae7f9e71696, s5: 0x49526fd84c85513b, s6: 0x5fcf5d4b5ea8fed9, s7: 0x13e6cf7a437e11c5, s8: 0x888887b455b09e9c, x0: 0xf5e2ae351119c60b, x1: 0xceb008e23f2b764c, x3: 0x9f0, memory: {0x460: c1260853, 0x498: 4f2f95ca, 0x910: 27710d69, 0x9b4: 6747b7dc, 0x9d0: f10b72aa, 0x9f8: ebfc43de, 0xa9c: 21268e23}}
    run: sw s4, [x3, a6.sw<<2]; sw s5, [sp, a7<<2]; sw s6, [a0, ra<<2]; sw s7, [a1, s0.uw<<2]; sw s8, [a2, s1.sw<<2]; sw x0, [a3, s2<<2]; sw x1, [a4, s3<<2]
    expect: {memory: {0x460: 3b51854c, 0x498: d9fea85e, 0x910: 0bc61911, 0x9b4: c5117e43, 0x9d0: 4c762b3f, 0x9f8: 9616e7f9, 0xa9c: 9c9eb055}}
  - name: turns 21 to 24
    given: {sp: 0x1590942a767b1c0d, a5: 0xa10, a6: 0x6a4, a7: 0x64c, s4: 5, s5: -15, s6: -13, x2: 0xd47ac070ad5a7819, x3: 0xa5422b215534211e, t: [0xb3b06469391d0d4b, 0x84c, 7], memory: {0x618: 41814b78, 0x668: ab56f0ec, 0x868: b3ad4361, 0xa24: 8986695a}}
    run: sw x2, [a5, s4.uw<<2]; sw x3, [a6, s5.sw<<2]; sw sp, [a7, s6<<2]; sw t#1, [t#2, t#3<<2]
    expect: {memory: {0x618: 0d1c7b76, 0x668: 1e213455, 0x868: 4b0d1d39, 0xa24: 19785aad}}
  - name: turns 25
    given: {t: [24, 0xacaa7fcac2401433, 0xfffffffc000005cc, -10], memory: {0x5a4: d1774007}}
    run: sw t#2, [t#3, t#4.uw<<2]
    expect: {memory: {0x5a4: 331440c2}}
  - name: turns 26
    given: {t: [24, 25, 0x73c0efaba10c5fee, 0x864], u: [9], memory: {0x888: 35c84543}}
    run: sw t#3, [t#4, u#1.sw<<2]
    expect: {memory: {0x888: ee5f0ca1}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x33bc1a87e589f8e9], u: [0x9c4, 9], memory: {0x9e8: 978fa8b7}}
    run: sw t#4, [u#1, u#2<<2]
    expect: {memory: {0x9e8: e9f889e5}}
  - name: turns 28
    given: {u: [0xf22d6081ec7b94d3, 0x794, 8], memory: {0x7b4: 0d042150}}
    run: sw u#1, [u#2, u#3<<2]
    expect: {memory: {0x7b4: d3947bec}}
  - name: turns 29
    given: {u: [28, 0x70e426f36876c290, 0x7c0, 3], memory: {0x7cc: 39a50772}}
    run: sw u#2, [u#3, u#4.uw<<2]
    expect: {memory: {0x7cc: 90c27668}}
  - name: turns 30
    given: {t: [12], u: [28, 29, 0x77e200745305692c, 0x7ac], memory: {0x7dc: b142174f}}
    run: sw u#3, [u#4, t#1.sw<<2]
    expect: {memory: {0x7dc: 2c690553}}
  - name: turns 31
    given: {t: [0x790, 9], u: [28, 29, 30, 0x8a5829c424f9586b], memory: {0x7b4: f1cf6a67}}
    run: sw u#4, [t#1, t#2<<2]
    expect: {memory: {0x7b4: 6b58f924}}
