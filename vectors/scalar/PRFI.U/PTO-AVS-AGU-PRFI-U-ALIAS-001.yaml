id: PTO-AVS-AGU-PRFI-U-ALIAS-001
summary: "PRFI.U: routing, aliasing, nowhere, every code"
instruction: PRFI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8c24e633f40df9d8], u: [28, 29, 30, 31]}
    run: prfi.u [t#4, -0x6f5], unused=23
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5e32d85ec57cf760]}
    run: prfi.u [u#4, 0x56d], unused=20
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: prfi.u [zero, -0x497], unused=7
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 22
    given: {sp: 0xc26f679884a94a45, a0: 0x9f077de310683937, a1: 0x2a5994570f856b03, a2: 0x6508b676e8eeb536, a3: 0x47aec93d58549bf6, a4: 0x3cc4feb5104edec5, a5: 0x8660cc551a598506, a6: 0x9483220f3efacfdd, a7: 0x80ba995aabcfdb12, ra: 0x58d46daabe5a6547, s0: 0xfb0cf6580fcd8f3, s1: 0xd8cadb7b5abd348f, s2: 0xd9df72ce13afcbec, s3: 0x859807eec6374220, s4: 0x8c1cdb587ea45729, s5: 0x392cdf64c15072af, s6: 0xaf085aa12d29eecd, s7: 0x7ed9b780834e9bb4, s8: 0x13bef035f47c6e5e, x0: 0xdba19e8ba942e620, x1: 0x733d69df9cb84354, x2: 0x2be49707635b2a5d, x3: 0x5be7191421b4453b}
    run: |
      prfi.u [sp, 245], unused=2
      prfi.u [a0, 0], unused=7
      prfi.u [a1, 1], unused=12
      prfi.u [a2, -1], unused=17
      prfi.u [a3, 0x7ff], unused=22
      prfi.u [a4, -0x800], unused=27
      prfi.u [a5, -0x4e4]
      prfi.u [a6, 0x2a0], unused=5
      prfi.u [a7, 0x44f], unused=10
      prfi.u [ra, 165], unused=15
      prfi.u [s0, 0x45e], unused=20
      prfi.u [s1, -0x741], unused=25
      prfi.u [s2, 0x274], unused=30
      prfi.u [s3, -0x6b4], unused=3
      prfi.u [s4, 94], unused=8
      prfi.u [s5, -0x1f6], unused=13
      prfi.u [s6, 0x403], unused=18
      prfi.u [s7, -0x25e], unused=23
      prfi.u [s8, 0x516], unused=28
      prfi.u [x0, -0x733], unused=1
      prfi.u [x1, -0x210], unused=6
      prfi.u [x2, -0x26c], unused=11
      prfi.u [x3, -0x5f1], unused=16
  - name: turns 23 to 31
    given: {sp: 0x2f8b742d70d3c7d, t: [0x100d71fdccce5493, 0x3dd72553304e6be4, 0xf3a72ac2bab9735f, 0xfde38f9ae3ec2f5e], u: [0x7e482da37bef027a, 0xab39db3af3900eea, 0x34160512506452f7, 0xebf2ad072da2c6e6]}
    run: |
      prfi.u [sp, 0x5eb], unused=21
      prfi.u [t#1, -0x27c], unused=26
      prfi.u [t#2, -0x790], unused=31
      prfi.u [t#3, 0x1ec], unused=4
      prfi.u [t#4, -0x1a7], unused=9
      prfi.u [u#1, -27], unused=14
      prfi.u [u#2, 0x3da], unused=19
      prfi.u [u#3, 0x3b9], unused=24
      prfi.u [u#4, -167], unused=29
