id: AVS-SCALAR-PRF-0590-001
summary: PRF in 0.59.0
instruction: PRF
origin: avs fill, with the model's results
from: 0.59.0
expect: {}
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xd2e55f491bf02491, a1: 0xe0cdff399a0972ab}
    run: 0x7e317a89
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xe262484027202078, a0: 0x1b5955a093489e12, a1: 0x78e144d44ad2a39, a2: 0xb6aeb502beb608f3, a3: 0x6fe63088476bbdd4, a4: 0x7d2e79c33ff2395d, a5: 0xba2ee70d8856cef7, a6: 0x99118b51369937f1, a7: 0x2dbdb2feea403e2f, ra: 0xd7182cce3f39b921, s0: 0x6002d1a83afdf8fd, s2: 0x972ab29a236d7e17, s3: 0xdce97ad994ce5268, s4: 0x3e3de3578c992dd2, s5: 0xa725d5adaf62a7a5, s6: 0x36a7fc9f4d2bea31, s7: 0x5f52ec94a3ddc94d, s8: 0x42099538528a29c0, x0: 0x41c40895fe547ca3, x1: 0x149bca6ed72edc46, x2: 0xd4fc8363691b99d4, x3: 0xdbf89fa996ca3d3f}
    run: |
      prf [sp, s2.uw<<3], unused=4
      prf [a0, s3.uw<<10], unused=13
      prf [a1, s4<<17], unused=22
      prf [a2, s5.sw<<24], unused=31
      prf [a3, s6.uw<<31], unused=8
      prf [a4, s7.uw<<6], unused=17
      prf [a5, s8<<13], unused=26
      prf [a6, x0.sw<<20], unused=3
      prf [a7, x1.uw<<27], unused=12
      prf [ra, x2.sw<<2], unused=21
      prf [s0, x3<<9], unused=30
  - name: turns 11 to 21
    given: {sp: 0x20069f430f825b21, a0: 0x11bd1358f56f9ce2, a1: 0x719533e753bd35d8, a2: 0xbdf2ae67c810d69, a3: 0x9f35adf7a050902c, a4: 0x6b4eea73ce9dd127, a5: 0x640ce5b178a37e6, a6: 0xd24f504e710191f4, a7: 0xd7dd75db987c1df5, ra: 0x6af6e818e7d5d12, s0: 0x2779609394dbed10, s1: 0xbd1c955c2f33f9b, s2: 0x517884de67a53356, s3: 0xd0b2bc32b30f1dd8, s4: 0x952c6bbd33eb697d, s5: 0x9db9164726ff886, s6: 0x4ced9bb88d56ddb2, s7: 0x8162741c56106e84, s8: 0x6412eff6ad8e210f, x0: 0xc5660a40aab57bec, x1: 0x95d122606e7b4aa0, x2: 0xde7371e7469390f6}
    run: |
      prf [s1, sp.sw<<16], unused=7
      prf [s2, a0.uw<<23], unused=16
      prf [s3, a1.uw<<30], unused=25
      prf [s4, a2<<5], unused=2
      prf [s5, a3.sw<<12], unused=11
      prf [s6, a4.uw<<19], unused=20
      prf [s7, a5.sw<<26], unused=29
      prf [s8, a6<<1], unused=6
      prf [x0, a7.sw<<8], unused=15
      prf [x1, ra.uw<<15], unused=24
      prf [x2, s0.uw<<22], unused=1
  - name: turns 22 to 26
    given: {sp: 0xa695c558129c51be, s1: 0x342c98722a70ddcb, s2: 0xa62829b2e00811cc, x3: 0x6b401e265aae4c76, t: [0xe6a57bf54fbd442a, 0x93e90b526130cbf0, 0xf0a478ea2fec9e03], u: [28, 0xdef2d5a3c60f649e, 0xb42f2aa4c9b4e6e5, 0x576428436b6e87c2]}
    run: prf [x3, s1<<29], unused=10; prf [sp, s2.sw<<4], unused=19; prf [t#1, u#2.uw<<11], unused=28; prf [t#2, u#3<<18], unused=5; prf [t#3, u#4<<25], unused=14
  - name: turns 27 to 29
    given: {t: [0x7fd0530229fbec7d, 0x882d498eb8fb1656, 0xbe3806467a20d1c5, 0x5b4bf5dec5f70bc8], u: [0x405bc37a34b61be4, 0xf78fe1e899dd47c8]}
    run: prf [t#4, t#1.sw], unused=23; prf [u#1, t#2.uw<<7]; prf [u#2, t#3.sw<<14], unused=9
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xf4419f42ae4adf95], u: [0x9e9890938dfa8aa6, 29, 0xec2b7422b4ecff2d, 0x9aa2b34d30df7db2]}
    run: prf [u#3, t#4<<21], unused=18; prf [u#4, u#1.sw<<28], unused=27
