id: AVS-PROGRAM-SYSTEM-ORDER-001
summary: "PROGRAM: system register order, stack pointer, return address"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {a0: 0, a1: 0, a3: 0, a4: 0, a6: 0, a7: 0, s1: 0, s2: 0, x3: 6}
cases:
- rule: Reads and writes of a system register take effect in program order
  cases:
  - name: set and set THREAD_PTR, at 1 to 4
    given: {a0: 0xf20b6826a, a1: 0x91424e47a, a3: 0x7bf5eb917, a4: 0xed03e3059, a6: 0x8566a7a61, a7: 0x520efc597, s1: 0xc08784a54, s2: 0x9e8b759db}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrset a3, THREAD_PTR
      addi x3, 1, ->x3
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrset a6, THREAD_PTR
      (addi x3, 1, ->x3)*2
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      ssrset s1, THREAD_PTR
      (addi x3, 1, ->x3)*3
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a2: 0x91424e47a, a5: 0xed03e3059, s0: 0x520efc597, s3: 0x9e8b759db, x3: 6}
  - name: set and set THREAD_PTR, at 5 to 8
    given: {a0: 0xc647901e9, a1: 0x4df555e31, a3: 0x7d31e9a95, a4: 0x50ee08964, a6: 0xad1abe1b7, a7: 0xea2216117, s1: 0x85fbebfd, s2: 0x71dbb352d}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      (addi x3, 1, ->x3)*4
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrset a3, THREAD_PTR
      (addi x3, 1, ->x3)*5
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrset a6, THREAD_PTR
      (addi x3, 1, ->x3)*6
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      ssrset s1, THREAD_PTR
      (addi x3, 1, ->x3)*7
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a2: 0x4df555e31, a5: 0x50ee08964, s0: 0xea2216117, s3: 0x71dbb352d, x3: 22}
  - name: set and get THREAD_PTR, at 1 to 4
    given: {a0: 0x96fd2479b, a1: 0x1dfd64163, a3: 0x85777a668, a4: 0x7cc26fab2, a6: 0x3ec8a6a00, a7: 0x215152487, s1: 0x6b2de10ab, s2: 0xd83c379f6}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrset a3, THREAD_PTR
      addi x3, 1, ->x3
      ssrget THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrset a6, THREAD_PTR
      (addi x3, 1, ->x3)*2
      ssrget THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrset s1, THREAD_PTR
      (addi x3, 1, ->x3)*3
      ssrget THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a1: 0x96fd2479b, a2: 0x96fd2479b, a4: 0x85777a668, a5: 0x85777a668, a7: 0x3ec8a6a00, s0: 0x3ec8a6a00, s2: 0x6b2de10ab, s3: 0x6b2de10ab, x3: 6}
  - name: set and get THREAD_PTR, at 5 to 8
    given: {a0: 0x6945ea5ed, a1: 0xce188bf3b, a3: 0x75f17d4fb, a4: 0x99c0a1a44, a6: 0x33640cc07, a7: 0xff551cc78, s1: 0xca526f3de, s2: 0xa89dd41df}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      (addi x3, 1, ->x3)*4
      ssrget THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrset a3, THREAD_PTR
      (addi x3, 1, ->x3)*5
      ssrget THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrset a6, THREAD_PTR
      (addi x3, 1, ->x3)*6
      ssrget THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrset s1, THREAD_PTR
      (addi x3, 1, ->x3)*7
      ssrget THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a1: 0x6945ea5ed, a2: 0x6945ea5ed, a4: 0x75f17d4fb, a5: 0x75f17d4fb, a7: 0x33640cc07, s0: 0x33640cc07, s2: 0xca526f3de, s3: 0xca526f3de, x3: 22}
  - name: set and swap THREAD_PTR, at 1 to 4
    given: {a0: 0xfa125f791, a1: 0x74bef583f, a3: 0xbba1c22d7, a4: 0x8d3ecf0ba, a6: 0xf22109f6d, a7: 0x10948692a, s1: 0x52ab1aba, s2: 0x49c671794}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      ssrswap a1, THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrset a3, THREAD_PTR
      addi x3, 1, ->x3
      ssrswap a4, THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrset a6, THREAD_PTR
      (addi x3, 1, ->x3)*2
      ssrswap a7, THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrset s1, THREAD_PTR
      (addi x3, 1, ->x3)*3
      ssrswap s2, THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a1: 0xfa125f791, a2: 0x74bef583f, a4: 0xbba1c22d7, a5: 0x8d3ecf0ba, a7: 0xf22109f6d, s0: 0x10948692a, s2: 0x52ab1aba, s3: 0x49c671794, x3: 6}
  - name: set and swap THREAD_PTR, at 5 to 8
    given: {a0: 0xec5c23fbe, a1: 0x73e89ee09, a3: 0x7f6e2a23a, a4: 0x895252fba, a6: 0x72c33e930, a7: 0x5103e82b9, s1: 0xb6c806292, s2: 0x2e50f2c99}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      (addi x3, 1, ->x3)*4
      ssrswap a1, THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrset a3, THREAD_PTR
      (addi x3, 1, ->x3)*5
      ssrswap a4, THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrset a6, THREAD_PTR
      (addi x3, 1, ->x3)*6
      ssrswap a7, THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrset s1, THREAD_PTR
      (addi x3, 1, ->x3)*7
      ssrswap s2, THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a1: 0xec5c23fbe, a2: 0x73e89ee09, a4: 0x7f6e2a23a, a5: 0x895252fba, a7: 0x72c33e930, s0: 0x5103e82b9, s2: 0xb6c806292, s3: 0x2e50f2c99, x3: 22}
  - name: get and set THREAD_PTR, at 1 to 4
    given: {a0: 0xafca993f8, a1: 0xab49050b6, a3: 0xbf247e341, a4: 0xcaedd87a1, a6: 0x51bb83fd3, a7: 0xa497b395c, s1: 0x905dba542, s2: 0x2351326dc}
    run: |
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0xab49050b6, a3: 0xab49050b6, a5: 0xcaedd87a1, a6: 0xcaedd87a1, s0: 0xa497b395c, s1: 0xa497b395c, s3: 0x2351326dc, x3: 6}
  - name: get and set THREAD_PTR, at 5 to 8
    given: {a0: 0x963f5dbb3, a1: 0xda400a53e, a3: 0xe82a1044d, a4: 0xbacc75f8b, a6: 0x3ba7bd3b1, a7: 0xd56d65cf0, s1: 0x827899787, s2: 0x76be1f824}
    run: |
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrget THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0xda400a53e, a3: 0xda400a53e, a5: 0xbacc75f8b, a6: 0xbacc75f8b, s0: 0xd56d65cf0, s1: 0xd56d65cf0, s3: 0x76be1f824, x3: 22}
  - name: get and get THREAD_PTR, at 1 to 4
    given: {a0: 0xe351deac2, a1: 0x4012123f7, a3: 0x867c38646, a4: 0xe35ce36bf, a6: 0x31b3b1a10, a7: 0x6823036af, s1: 0x1952d181b, s2: 0x9e33582af}
    run: |
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      ssrget THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrget THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ssrget THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ssrget THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
  - name: get and get THREAD_PTR, at 5 to 8
    given: {a0: 0x8ce4851dd, a1: 0x599d7f743, a3: 0x8cac3d8ad, a4: 0x67ab88d93, a6: 0x11dcd2f3b, a7: 0x66a46b0c9, s1: 0x965c58d7a, s2: 0xda45b45ed}
    run: |
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ssrget THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrget THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ssrget THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ssrget THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ssrget THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0, a3: 0, a4: 0, a6: 0, a7: 0, s1: 0, s2: 0, x3: 22}
  - name: get and swap THREAD_PTR, at 1 to 4
    given: {a0: 0x724e8d4fa, a1: 0xc8a2dcf51, a3: 0xa7ca831ec, a4: 0x1c2347301, a6: 0x8ddc87948, a7: 0x6c2c0343a, s1: 0xcd664dcaf, s2: 0x8c9b915fb}
    run: |
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      ssrswap a1, THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrswap a4, THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ssrswap a7, THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ssrswap s2, THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0xc8a2dcf51, a3: 0xc8a2dcf51, a4: 0xc8a2dcf51, a5: 0x1c2347301, a6: 0x1c2347301, a7: 0x1c2347301, s0: 0x6c2c0343a, s1: 0x6c2c0343a, s2: 0x6c2c0343a, s3: 0x8c9b915fb, x3: 6}
  - name: get and swap THREAD_PTR, at 5 to 8
    given: {a0: 0xc96140a29, a1: 0x30b7ba09c, a3: 0x122de69e1, a4: 0xe59d3b426, a6: 0xba8ec556a, a7: 0x560078528, s1: 0x775097124, s2: 0xc758e7b7a}
    run: |
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ssrswap a1, THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrget THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ssrswap a4, THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ssrswap a7, THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ssrswap s2, THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0x30b7ba09c, a3: 0x30b7ba09c, a4: 0x30b7ba09c, a5: 0xe59d3b426, a6: 0xe59d3b426, a7: 0xe59d3b426, s0: 0x560078528, s1: 0x560078528, s2: 0x560078528, s3: 0xc758e7b7a, x3: 22}
  - name: swap and set THREAD_PTR, at 1 to 4
    given: {a0: 0xb43e2af6f, a1: 0x40cf282ef, a3: 0x69ccbf67f, a4: 0x38d7c7ead, a6: 0x2e1927454, a7: 0xcba7d70e3, s1: 0x3b2e27086, s2: 0xab3c870db}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->a0
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrswap a3, THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrswap a6, THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      ssrswap s1, THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0x40cf282ef, a3: 0x40cf282ef, a5: 0x38d7c7ead, a6: 0x38d7c7ead, s0: 0xcba7d70e3, s1: 0xcba7d70e3, s3: 0xab3c870db, x3: 6}
  - name: swap and set THREAD_PTR, at 5 to 8
    given: {a0: 0x87d912435, a1: 0x6b2d107cf, a3: 0x4a73b4492, a4: 0x7a6c690, a6: 0x49bffecd3, a7: 0x17c2664c4, s1: 0xe465a330, s2: 0xba5466a91}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrswap a3, THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrswap a6, THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      ssrswap s1, THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0x6b2d107cf, a3: 0x6b2d107cf, a5: 0x7a6c690, a6: 0x7a6c690, s0: 0x17c2664c4, s1: 0x17c2664c4, s3: 0xba5466a91, x3: 22}
  - name: swap and get THREAD_PTR, at 1 to 4
    given: {a0: 0xa6242d726, a1: 0xd8a5ac9bd, a3: 0x8c40cf710, a4: 0xfe576690, a6: 0xb551a49b0, a7: 0xf2abe682b, s1: 0x1bfbfda6c, s2: 0xb075edb3a}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->a0
      ssrget THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrswap a3, THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrget THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrswap a6, THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ssrget THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrswap s1, THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ssrget THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0xa6242d726, a2: 0xa6242d726, a3: 0xa6242d726, a4: 0x8c40cf710, a5: 0x8c40cf710, a6: 0x8c40cf710, a7: 0xb551a49b0, s0: 0xb551a49b0, s1: 0xb551a49b0, s2: 0x1bfbfda6c, s3: 0x1bfbfda6c, x3: 6}
  - name: swap and get THREAD_PTR, at 5 to 8
    given: {a0: 0xea503b36d, a1: 0x598a5e80e, a3: 0x9a41463ef, a4: 0x60f9866d9, a6: 0x56e30c5bd, a7: 0xf572d1b5a, s1: 0x86248083a, s2: 0x19a4a9f52}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ssrget THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrswap a3, THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ssrget THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrswap a6, THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ssrget THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrswap s1, THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ssrget THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0xea503b36d, a2: 0xea503b36d, a3: 0xea503b36d, a4: 0x9a41463ef, a5: 0x9a41463ef, a6: 0x9a41463ef, a7: 0x56e30c5bd, s0: 0x56e30c5bd, s1: 0x56e30c5bd, s2: 0x86248083a, s3: 0x86248083a, x3: 22}
  - name: swap and swap THREAD_PTR, at 1 to 4
    given: {a0: 0x2e835315b, a1: 0x4b22def2a, a3: 0x4369cd648, a4: 0x69d0f9ffa, a6: 0x434b09e85, a7: 0x995301b27, s1: 0x63a6c9286, s2: 0xf07ad14f7}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->a0
      ssrswap a1, THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrswap a3, THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrswap a4, THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrswap a6, THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ssrswap a7, THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrswap s1, THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ssrswap s2, THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0x2e835315b, a2: 0x4b22def2a, a3: 0x4b22def2a, a4: 0x4369cd648, a5: 0x69d0f9ffa, a6: 0x69d0f9ffa, a7: 0x434b09e85, s0: 0x995301b27, s1: 0x995301b27, s2: 0x63a6c9286, s3: 0xf07ad14f7, x3: 6}
  - name: swap and swap THREAD_PTR, at 5 to 8
    given: {a0: 0xbda318c20, a1: 0xb4b24b299, a3: 0x3644c874e, a4: 0xccd8fe2e2, a6: 0x5bc657f75, a7: 0xa00066337, s1: 0x7eda1feb0, s2: 0x18add2d10}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ssrswap a1, THREAD_PTR, ->a1
      ssrget THREAD_PTR, ->a2
      ssrswap a3, THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ssrswap a4, THREAD_PTR, ->a4
      ssrget THREAD_PTR, ->a5
      ssrswap a6, THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ssrswap a7, THREAD_PTR, ->a7
      ssrget THREAD_PTR, ->s0
      ssrswap s1, THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ssrswap s2, THREAD_PTR, ->s2
      ssrget THREAD_PTR, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0xbda318c20, a2: 0xb4b24b299, a3: 0xb4b24b299, a4: 0x3644c874e, a5: 0xccd8fe2e2, a6: 0xccd8fe2e2, a7: 0x5bc657f75, s0: 0xa00066337, s1: 0xa00066337, s2: 0x7eda1feb0, s3: 0x18add2d10, x3: 22}
  - name: set and set ETEMP_ACR0, at 1 to 4
    given: {a0: 0xd802a8c26, a1: 0xf460b520e, a3: 0xd7b553a6e, a4: 0xe57661ffd, a6: 0x907eabd0d, a7: 0xee6dfc9a9, s1: 0xf7ab184, s2: 0xe70bb01ad}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      ssrset a1, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a2
      ssrset a3, ETEMP_ACR0
      addi x3, 1, ->x3
      ssrset a4, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a5
      ssrset a6, ETEMP_ACR0
      (addi x3, 1, ->x3)*2
      ssrset a7, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrset s1, ETEMP_ACR0
      (addi x3, 1, ->x3)*3
      ssrset s2, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a2: 0xf460b520e, a5: 0xe57661ffd, s0: 0xee6dfc9a9, s3: 0xe70bb01ad, x3: 6}
  - name: set and set ETEMP_ACR0, at 5 to 8
    given: {a0: 0x6061d76bc, a1: 0x2774ad4ee, a3: 0xe2c4a04e1, a4: 0xa579cdac2, a6: 0xa245c4bda, a7: 0x6f9b7b9c4, s1: 0xfc6819d65, s2: 0x6b5e8a1f2}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      (addi x3, 1, ->x3)*4
      ssrset a1, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a2
      ssrset a3, ETEMP_ACR0
      (addi x3, 1, ->x3)*5
      ssrset a4, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a5
      ssrset a6, ETEMP_ACR0
      (addi x3, 1, ->x3)*6
      ssrset a7, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrset s1, ETEMP_ACR0
      (addi x3, 1, ->x3)*7
      ssrset s2, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a2: 0x2774ad4ee, a5: 0xa579cdac2, s0: 0x6f9b7b9c4, s3: 0x6b5e8a1f2, x3: 22}
  - name: set and get ETEMP_ACR0, at 1 to 4
    given: {a0: 0x3ef1f0a87, a1: 0xa2e3495a8, a3: 0x5641359c4, a4: 0x72abaaf3d, a6: 0x309197895, a7: 0x47fb549ca, s1: 0xabc62b6a6, s2: 0x740b2ab9b}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrset a3, ETEMP_ACR0
      addi x3, 1, ->x3
      ssrget ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrset a6, ETEMP_ACR0
      (addi x3, 1, ->x3)*2
      ssrget ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrset s1, ETEMP_ACR0
      (addi x3, 1, ->x3)*3
      ssrget ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a1: 0x3ef1f0a87, a2: 0x3ef1f0a87, a4: 0x5641359c4, a5: 0x5641359c4, a7: 0x309197895, s0: 0x309197895, s2: 0xabc62b6a6, s3: 0xabc62b6a6, x3: 6}
  - name: set and get ETEMP_ACR0, at 5 to 8
    given: {a0: 0x981b394b, a1: 0x7b5043a9d, a3: 0xd8058f72a, a4: 0x4a0cea7a7, a6: 0x2ae487d8f, a7: 0xd92ce67aa, s1: 0xdeb7f9cde, s2: 0xe3399880b}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      (addi x3, 1, ->x3)*4
      ssrget ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrset a3, ETEMP_ACR0
      (addi x3, 1, ->x3)*5
      ssrget ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrset a6, ETEMP_ACR0
      (addi x3, 1, ->x3)*6
      ssrget ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrset s1, ETEMP_ACR0
      (addi x3, 1, ->x3)*7
      ssrget ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a1: 0x981b394b, a2: 0x981b394b, a4: 0xd8058f72a, a5: 0xd8058f72a, a7: 0x2ae487d8f, s0: 0x2ae487d8f, s2: 0xdeb7f9cde, s3: 0xdeb7f9cde, x3: 22}
  - name: set and swap ETEMP_ACR0, at 1 to 4
    given: {a0: 0x49f1a3801, a1: 0x3bb903782, a3: 0xa54aba1e8, a4: 0xac8e27db8, a6: 0x53d3e52ac, a7: 0x603c8ae8f, s1: 0xbc1e2c313, s2: 0x5befafce8}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      ssrswap a1, ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrset a3, ETEMP_ACR0
      addi x3, 1, ->x3
      ssrswap a4, ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrset a6, ETEMP_ACR0
      (addi x3, 1, ->x3)*2
      ssrswap a7, ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrset s1, ETEMP_ACR0
      (addi x3, 1, ->x3)*3
      ssrswap s2, ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a1: 0x49f1a3801, a2: 0x3bb903782, a4: 0xa54aba1e8, a5: 0xac8e27db8, a7: 0x53d3e52ac, s0: 0x603c8ae8f, s2: 0xbc1e2c313, s3: 0x5befafce8, x3: 6}
  - name: set and swap ETEMP_ACR0, at 5 to 8
    given: {a0: 0x4bc13ba8, a1: 0x2fcf518ea, a3: 0x74d4ce9ef, a4: 0x5ca4dd93, a6: 0x90c4233d9, a7: 0x5bfefa6b3, s1: 0xa93d95347, s2: 0x8bc60ffb0}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      (addi x3, 1, ->x3)*4
      ssrswap a1, ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrset a3, ETEMP_ACR0
      (addi x3, 1, ->x3)*5
      ssrswap a4, ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrset a6, ETEMP_ACR0
      (addi x3, 1, ->x3)*6
      ssrswap a7, ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrset s1, ETEMP_ACR0
      (addi x3, 1, ->x3)*7
      ssrswap s2, ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a1: 0x4bc13ba8, a2: 0x2fcf518ea, a4: 0x74d4ce9ef, a5: 0x5ca4dd93, a7: 0x90c4233d9, s0: 0x5bfefa6b3, s2: 0xa93d95347, s3: 0x8bc60ffb0, x3: 22}
  - name: get and set ETEMP_ACR0, at 1 to 4
    given: {a0: 0x29d7ca230, a1: 0xbf1f2feab, a3: 0x32eae7745, a4: 0x78c419e14, a6: 0x727835aff, a7: 0x318f18af6, s1: 0x4a3b7176c, s2: 0x70558774a}
    run: |
      C.BSTART.SYS FALL
      ssrget ETEMP_ACR0, ->a0
      ssrset a1, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a2
      ssrget ETEMP_ACR0, ->a3
      addi x3, 1, ->x3
      ssrset a4, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a5
      ssrget ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*2
      ssrset a7, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*3
      ssrset s2, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0xbf1f2feab, a3: 0xbf1f2feab, a5: 0x78c419e14, a6: 0x78c419e14, s0: 0x318f18af6, s1: 0x318f18af6, s3: 0x70558774a, x3: 6}
  - name: get and set ETEMP_ACR0, at 5 to 8
    given: {a0: 0xc426f633c, a1: 0x2f3be8645, a3: 0xae8a18e8e, a4: 0xac9925fb, a6: 0x9e5f6478c, a7: 0x1023fa7ae, s1: 0x46dc8932c, s2: 0x56c20e8c7}
    run: |
      C.BSTART.SYS FALL
      ssrget ETEMP_ACR0, ->a0
      (addi x3, 1, ->x3)*4
      ssrset a1, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a2
      ssrget ETEMP_ACR0, ->a3
      (addi x3, 1, ->x3)*5
      ssrset a4, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a5
      ssrget ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*6
      ssrset a7, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*7
      ssrset s2, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0x2f3be8645, a3: 0x2f3be8645, a5: 0xac9925fb, a6: 0xac9925fb, s0: 0x1023fa7ae, s1: 0x1023fa7ae, s3: 0x56c20e8c7, x3: 22}
  - name: get and get ETEMP_ACR0, at 1 to 4
    given: {a0: 0x5ff651cd6, a1: 0xa283103a9, a3: 0x7bb236550, a4: 0xdc6673af4, a6: 0x68591b64f, a7: 0x669e67f16, s1: 0x6ec5e966f, s2: 0x260b135e1}
    run: |
      C.BSTART.SYS FALL
      ssrget ETEMP_ACR0, ->a0
      ssrget ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrget ETEMP_ACR0, ->a3
      addi x3, 1, ->x3
      ssrget ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrget ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*2
      ssrget ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*3
      ssrget ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
  - name: get and get ETEMP_ACR0, at 5 to 8
    given: {a0: 0x3cc9b7fd0, a1: 0x5d60439c1, a3: 0xf01ddba4e, a4: 0xfcebf4a76, a6: 0xa31d25b05, a7: 0x1f5562f25, s1: 0x32afcdef5, s2: 0xff6f609cd}
    run: |
      C.BSTART.SYS FALL
      ssrget ETEMP_ACR0, ->a0
      (addi x3, 1, ->x3)*4
      ssrget ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrget ETEMP_ACR0, ->a3
      (addi x3, 1, ->x3)*5
      ssrget ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrget ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*6
      ssrget ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*7
      ssrget ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0, a3: 0, a4: 0, a6: 0, a7: 0, s1: 0, s2: 0, x3: 22}
  - name: get and swap ETEMP_ACR0, at 1 to 4
    given: {a0: 0xafb52c520, a1: 0x64b55b6b0, a3: 0xc08c17e85, a4: 0x728bcba11, a6: 0xc66d1e97d, a7: 0x195dd5e0d, s1: 0xf1606a2a8, s2: 0xcd4aa9183}
    run: |
      C.BSTART.SYS FALL
      ssrget ETEMP_ACR0, ->a0
      ssrswap a1, ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrget ETEMP_ACR0, ->a3
      addi x3, 1, ->x3
      ssrswap a4, ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrget ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*2
      ssrswap a7, ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*3
      ssrswap s2, ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0x64b55b6b0, a3: 0x64b55b6b0, a4: 0x64b55b6b0, a5: 0x728bcba11, a6: 0x728bcba11, a7: 0x728bcba11, s0: 0x195dd5e0d, s1: 0x195dd5e0d, s2: 0x195dd5e0d, s3: 0xcd4aa9183, x3: 6}
  - name: get and swap ETEMP_ACR0, at 5 to 8
    given: {a0: 0xa342652c4, a1: 0x6a992b379, a3: 0x9107169ac, a4: 0xa0323d368, a6: 0x3b66a2d03, a7: 0x53517ab62, s1: 0x4ea99b4a1, s2: 0x5ed168430}
    run: |
      C.BSTART.SYS FALL
      ssrget ETEMP_ACR0, ->a0
      (addi x3, 1, ->x3)*4
      ssrswap a1, ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrget ETEMP_ACR0, ->a3
      (addi x3, 1, ->x3)*5
      ssrswap a4, ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrget ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*6
      ssrswap a7, ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*7
      ssrswap s2, ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0x6a992b379, a3: 0x6a992b379, a4: 0x6a992b379, a5: 0xa0323d368, a6: 0xa0323d368, a7: 0xa0323d368, s0: 0x53517ab62, s1: 0x53517ab62, s2: 0x53517ab62, s3: 0x5ed168430, x3: 22}
  - name: swap and set ETEMP_ACR0, at 1 to 4
    given: {a0: 0xb94bdc831, a1: 0x5128394c, a3: 0x893706b0f, a4: 0xdbe38a500, a6: 0x3f8a8c6a, a7: 0xcb57c9c83, s1: 0x3c9736083, s2: 0xa6e03e51f}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->a0
      ssrset a1, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a2
      ssrswap a3, ETEMP_ACR0, ->a3
      addi x3, 1, ->x3
      ssrset a4, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a5
      ssrswap a6, ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*2
      ssrset a7, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrswap s1, ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*3
      ssrset s2, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0x5128394c, a3: 0x5128394c, a5: 0xdbe38a500, a6: 0xdbe38a500, s0: 0xcb57c9c83, s1: 0xcb57c9c83, s3: 0xa6e03e51f, x3: 6}
  - name: swap and set ETEMP_ACR0, at 5 to 8
    given: {a0: 0x3d26677ef, a1: 0xb6af3787b, a3: 0x1bcce9a0a, a4: 0xf46ba4c32, a6: 0xaa2035122, a7: 0xb7fb29876, s1: 0xd9801a2ca, s2: 0x460dd7b5e}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->a0
      (addi x3, 1, ->x3)*4
      ssrset a1, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a2
      ssrswap a3, ETEMP_ACR0, ->a3
      (addi x3, 1, ->x3)*5
      ssrset a4, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->a5
      ssrswap a6, ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*6
      ssrset a7, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrswap s1, ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*7
      ssrset s2, ETEMP_ACR0
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a2: 0xb6af3787b, a3: 0xb6af3787b, a5: 0xf46ba4c32, a6: 0xf46ba4c32, s0: 0xb7fb29876, s1: 0xb7fb29876, s3: 0x460dd7b5e, x3: 22}
  - name: swap and get ETEMP_ACR0, at 1 to 4
    given: {a0: 0xd39363913, a1: 0x424b62ead, a3: 0xe59948496, a4: 0x32348b082, a6: 0x76eb9fdd1, a7: 0xf8d9e6410, s1: 0x374e56317, s2: 0xe9a9a6bf6}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->a0
      ssrget ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrswap a3, ETEMP_ACR0, ->a3
      addi x3, 1, ->x3
      ssrget ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrswap a6, ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*2
      ssrget ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrswap s1, ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*3
      ssrget ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0xd39363913, a2: 0xd39363913, a3: 0xd39363913, a4: 0xe59948496, a5: 0xe59948496, a6: 0xe59948496, a7: 0x76eb9fdd1, s0: 0x76eb9fdd1, s1: 0x76eb9fdd1, s2: 0x374e56317, s3: 0x374e56317, x3: 6}
  - name: swap and get ETEMP_ACR0, at 5 to 8
    given: {a0: 0x63e39c2aa, a1: 0x9ff1af276, a3: 0x67ff4355f, a4: 0x3f207b5ee, a6: 0xea359a0b7, a7: 0xa445563d2, s1: 0x5559dd0ac, s2: 0x1d6c43d49}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->a0
      (addi x3, 1, ->x3)*4
      ssrget ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrswap a3, ETEMP_ACR0, ->a3
      (addi x3, 1, ->x3)*5
      ssrget ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrswap a6, ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*6
      ssrget ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrswap s1, ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*7
      ssrget ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0x63e39c2aa, a2: 0x63e39c2aa, a3: 0x63e39c2aa, a4: 0x67ff4355f, a5: 0x67ff4355f, a6: 0x67ff4355f, a7: 0xea359a0b7, s0: 0xea359a0b7, s1: 0xea359a0b7, s2: 0x5559dd0ac, s3: 0x5559dd0ac, x3: 22}
  - name: swap and swap ETEMP_ACR0, at 1 to 4
    given: {a0: 0x34de17b31, a1: 0x4aa4d995e, a3: 0x4d8775869, a4: 0x78ee64c13, a6: 0x6bd3438ef, a7: 0x152d1b64c, s1: 0xbfcabbbd4, s2: 0xbfee7f380}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->a0
      ssrswap a1, ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrswap a3, ETEMP_ACR0, ->a3
      addi x3, 1, ->x3
      ssrswap a4, ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrswap a6, ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*2
      ssrswap a7, ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrswap s1, ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*3
      ssrswap s2, ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0x34de17b31, a2: 0x4aa4d995e, a3: 0x4aa4d995e, a4: 0x4d8775869, a5: 0x78ee64c13, a6: 0x78ee64c13, a7: 0x6bd3438ef, s0: 0x152d1b64c, s1: 0x152d1b64c, s2: 0xbfcabbbd4, s3: 0xbfee7f380, x3: 6}
  - name: swap and swap ETEMP_ACR0, at 5 to 8
    given: {a0: 0xc9be8efaa, a1: 0xd517df9ef, a3: 0x4d7fed69f, a4: 0xe353fcafc, a6: 0x106e7d82e, a7: 0x609c2b0c9, s1: 0x8fd73e408, s2: 0x890e240e8}
    run: |
      C.BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->a0
      (addi x3, 1, ->x3)*4
      ssrswap a1, ETEMP_ACR0, ->a1
      ssrget ETEMP_ACR0, ->a2
      ssrswap a3, ETEMP_ACR0, ->a3
      (addi x3, 1, ->x3)*5
      ssrswap a4, ETEMP_ACR0, ->a4
      ssrget ETEMP_ACR0, ->a5
      ssrswap a6, ETEMP_ACR0, ->a6
      (addi x3, 1, ->x3)*6
      ssrswap a7, ETEMP_ACR0, ->a7
      ssrget ETEMP_ACR0, ->s0
      ssrswap s1, ETEMP_ACR0, ->s1
      (addi x3, 1, ->x3)*7
      ssrswap s2, ETEMP_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      C.BSTOP
    expect: {a0: 0, a1: 0xc9be8efaa, a2: 0xd517df9ef, a3: 0xd517df9ef, a4: 0x4d7fed69f, a5: 0xe353fcafc, a6: 0xe353fcafc, a7: 0x106e7d82e, s0: 0x609c2b0c9, s1: 0x609c2b0c9, s2: 0x8fd73e408, s3: 0x890e240e8, x3: 22}
- rule: A frame command and its neighbours see each other's `sp`
  given: {sp: 0x400, a0: 0x40b, a1: 77, a4: 77, a7: 77, s2: 77}
  cases:
  - name: a sum to sp, then FENTRY, at 1 to 4
    given: {a3: 0x44b, a6: 0x48b, s1: 0x4cb, memory: {0x400: 0100000000000000 0200000000000000 59, 0x440: 0100000000000000 0200000000000000 4b, 0x480: 0100000000000000 0200000000000000 17, 0x4c0: 0100000000000000 0200000000000000 19}}
    run: |
      C.BSTART.STD FALL
      addi a0, 5, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi sp, 0, ->a2
      addi a3, 5, ->sp
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi sp, 0, ->a5
      addi a6, 5, ->sp
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi sp, 0, ->s0
      addi s1, 5, ->sp
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FENTRY [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x4c8, a2: 0x408, a5: 0x448, s0: 0x488, s3: 0x4c8, x3: 12, memory: {0x408: 4d, 0x448: 4d, 0x488: 4d, 0x4c8: 4d}}
  - name: a sum to sp, then FENTRY, at 5 to 8
    given: {a3: 0x44b, a6: 0x48b, s1: 0x4cb, memory: {0x400: 0100000000000000 0200000000000000 27, 0x440: 0100000000000000 0200000000000000 05, 0x480: 0100000000000000 0200000000000000 5a, 0x4c0: 0100000000000000 0200000000000000 22}}
    run: |
      C.BSTART.STD FALL
      addi a0, 5, ->sp
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi sp, 0, ->a2
      addi a3, 5, ->sp
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi sp, 0, ->a5
      addi a6, 5, ->sp
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi sp, 0, ->s0
      addi s1, 5, ->sp
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FENTRY [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x4c8, a2: 0x408, a5: 0x448, s0: 0x488, s3: 0x4c8, x3: 44, memory: {0x408: 4d, 0x448: 4d, 0x488: 4d, 0x4c8: 4d}}
  - name: a sum to sp, then FEXIT, at 1 to 4
    given: {a3: 0x44b, a6: 0x48b, s1: 0x4cb, memory: {0x400: 0100000000000000 0200000000000000 13, 0x440: 0100000000000000 0200000000000000 33, 0x480: 0100000000000000 0200000000000000 1e, 0x4c0: 0100000000000000 0200000000000000 23}}
    run: |
      C.BSTART.STD FALL
      addi a0, 5, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi sp, 0, ->a2
      addi a3, 5, ->sp
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi sp, 0, ->a5
      addi a6, 5, ->sp
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi sp, 0, ->s0
      addi s1, 5, ->sp
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x4d8, a1: 19, a2: 0x418, a4: 51, a5: 0x458, a7: 30, s0: 0x498, s2: 35, s3: 0x4d8, x3: 12}
  - name: a sum to sp, then FEXIT, at 5 to 8
    given: {a3: 0x44b, a6: 0x48b, s1: 0x4cb, memory: {0x400: 0100000000000000 0200000000000000 5f, 0x440: 0100000000000000 0200000000000000 32, 0x480: 0100000000000000 0200000000000000 5e, 0x4c0: 0100000000000000 0200000000000000 16}}
    run: |
      C.BSTART.STD FALL
      addi a0, 5, ->sp
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi sp, 0, ->a2
      addi a3, 5, ->sp
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi sp, 0, ->a5
      addi a6, 5, ->sp
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi sp, 0, ->s0
      addi s1, 5, ->sp
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x4d8, a1: 95, a2: 0x418, a4: 50, a5: 0x458, a7: 94, s0: 0x498, s2: 22, s3: 0x4d8, x3: 44}
  - name: a load to sp, then FENTRY, at 1 to 4
    given: {a0: 0x440, a3: 0x4c0, a6: 0x540, s1: 0x5c0, memory: {0x400: 0100000000000000 0200000000000000 23, 0x440: 1004, 0x480: 0100000000000000 0200000000000000 37, 0x4c0: 9004, 0x500: 0100000000000000 0200000000000000 29, 0x540: 1005, 0x580: 0100000000000000 0200000000000000 23, 0x5c0: 9005}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi sp, 0, ->a2
      ldi [a3, 0], ->sp
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi sp, 0, ->a5
      ldi [a6, 0], ->sp
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi sp, 0, ->s0
      ldi [s1, 0], ->sp
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FENTRY [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x588, a2: 0x408, a5: 0x488, s0: 0x508, s3: 0x588, x3: 12, memory: {0x408: 4d, 0x488: 4d, 0x508: 4d, 0x588: 4d}}
  - name: a load to sp, then FENTRY, at 5 to 8
    given: {a0: 0x440, a3: 0x4c0, a6: 0x540, s1: 0x5c0, memory: {0x400: 0100000000000000 0200000000000000 2a, 0x440: 1004, 0x480: 0100000000000000 0200000000000000 38, 0x4c0: 9004, 0x500: 0100000000000000 0200000000000000 46, 0x540: 1005, 0x580: 0100000000000000 0200000000000000 23, 0x5c0: 9005}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->sp
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi sp, 0, ->a2
      ldi [a3, 0], ->sp
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi sp, 0, ->a5
      ldi [a6, 0], ->sp
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi sp, 0, ->s0
      ldi [s1, 0], ->sp
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FENTRY [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x588, a2: 0x408, a5: 0x488, s0: 0x508, s3: 0x588, x3: 44, memory: {0x408: 4d, 0x488: 4d, 0x508: 4d, 0x588: 4d}}
  - name: a load to sp, then FEXIT, at 1 to 4
    given: {a0: 0x440, a3: 0x4c0, a6: 0x540, s1: 0x5c0, memory: {0x400: 0100000000000000 0200000000000000 05, 0x440: 1004, 0x480: 0100000000000000 0200000000000000 34, 0x4c0: 9004, 0x500: 0100000000000000 0200000000000000 12, 0x540: 1005, 0x580: 0100000000000000 0200000000000000 1e, 0x5c0: 9005}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi sp, 0, ->a2
      ldi [a3, 0], ->sp
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi sp, 0, ->a5
      ldi [a6, 0], ->sp
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi sp, 0, ->s0
      ldi [s1, 0], ->sp
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x598, a1: 5, a2: 0x418, a4: 52, a5: 0x498, a7: 18, s0: 0x518, s2: 30, s3: 0x598, x3: 12}
  - name: a load to sp, then FEXIT, at 5 to 8
    given: {a0: 0x440, a3: 0x4c0, a6: 0x540, s1: 0x5c0, memory: {0x400: 0100000000000000 0200000000000000 0b, 0x440: 1004, 0x480: 0100000000000000 0200000000000000 27, 0x4c0: 9004, 0x500: 0100000000000000 0200000000000000 04, 0x540: 1005, 0x580: 0100000000000000 0200000000000000 0a, 0x5c0: 9005}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->sp
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi sp, 0, ->a2
      ldi [a3, 0], ->sp
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi sp, 0, ->a5
      ldi [a6, 0], ->sp
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi sp, 0, ->s0
      ldi [s1, 0], ->sp
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi sp, 0, ->s3
      C.BSTOP
    expect: {sp: 0x598, a1: 11, a2: 0x418, a4: 39, a5: 0x498, a7: 4, s0: 0x518, s2: 10, s3: 0x598, x3: 44}
  - name: a quotient to sp, then FENTRY, at 1 to 4
    given: {a0: 0xc30, a1: 3, a2: 77, a4: 0xcf0, a5: 77, a7: 0xdb0, s0: 77, s2: 0xe70, s3: 77, memory: {0x400: 0100000000000000 0200000000000000 62, 0x440: 0100000000000000 0200000000000000 0c, 0x480: 0100000000000000 0200000000000000 1e, 0x4c0: 0100000000000000 0200000000000000 2a}}
    run: |
      C.BSTART.STD FALL
      div a0, a1, ->sp
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi sp, 0, ->a3
      div a4, a1, ->sp
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi sp, 0, ->a6
      div a7, a1, ->sp
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi sp, 0, ->s1
      div s2, a1, ->sp
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FENTRY [s3 ~ s3], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi sp, 0, ->s4
      C.BSTOP
    expect: {sp: 0x4c8, a3: 0x408, a6: 0x448, s1: 0x488, s4: 0x4c8, x3: 12, memory: {0x408: 4d, 0x448: 4d, 0x488: 4d, 0x4c8: 4d}}
  - name: a quotient to sp, then FENTRY, at 5 to 8
    given: {a0: 0xc30, a1: 3, a2: 77, a4: 0xcf0, a5: 77, a7: 0xdb0, s0: 77, s2: 0xe70, s3: 77, memory: {0x400: 0100000000000000 0200000000000000 05, 0x440: 0100000000000000 0200000000000000 26, 0x480: 0100000000000000 0200000000000000 36, 0x4c0: 0100000000000000 0200000000000000 1c}}
    run: |
      C.BSTART.STD FALL
      div a0, a1, ->sp
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi sp, 0, ->a3
      div a4, a1, ->sp
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi sp, 0, ->a6
      div a7, a1, ->sp
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi sp, 0, ->s1
      div s2, a1, ->sp
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FENTRY [s3 ~ s3], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi sp, 0, ->s4
      C.BSTOP
    expect: {sp: 0x4c8, a3: 0x408, a6: 0x448, s1: 0x488, s4: 0x4c8, x3: 44, memory: {0x408: 4d, 0x448: 4d, 0x488: 4d, 0x4c8: 4d}}
  - name: a quotient to sp, then FEXIT, at 1 to 4
    given: {a0: 0xc30, a1: 3, a2: 77, a4: 0xcf0, a5: 77, a7: 0xdb0, s0: 77, s2: 0xe70, s3: 77, memory: {0x400: 0100000000000000 0200000000000000 09, 0x440: 0100000000000000 0200000000000000 57, 0x480: 0100000000000000 0200000000000000 61, 0x4c0: 0100000000000000 0200000000000000 43}}
    run: |
      C.BSTART.STD FALL
      div a0, a1, ->sp
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi sp, 0, ->a3
      div a4, a1, ->sp
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi sp, 0, ->a6
      div a7, a1, ->sp
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi sp, 0, ->s1
      div s2, a1, ->sp
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [s3 ~ s3], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi sp, 0, ->s4
      C.BSTOP
    expect: {sp: 0x4d8, a2: 9, a3: 0x418, a5: 87, a6: 0x458, s0: 97, s1: 0x498, s3: 67, s4: 0x4d8, x3: 12}
  - name: a quotient to sp, then FEXIT, at 5 to 8
    given: {a0: 0xc30, a1: 3, a2: 77, a4: 0xcf0, a5: 77, a7: 0xdb0, s0: 77, s2: 0xe70, s3: 77, memory: {0x400: 0100000000000000 0200000000000000 52, 0x440: 0100000000000000 0200000000000000 1c, 0x480: 0100000000000000 0200000000000000 19, 0x4c0: 0100000000000000 0200000000000000 54}}
    run: |
      C.BSTART.STD FALL
      div a0, a1, ->sp
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi sp, 0, ->a3
      div a4, a1, ->sp
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi sp, 0, ->a6
      div a7, a1, ->sp
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi sp, 0, ->s1
      div s2, a1, ->sp
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [s3 ~ s3], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi sp, 0, ->s4
      C.BSTOP
    expect: {sp: 0x4d8, a2: 82, a3: 0x418, a5: 28, a6: 0x458, s0: 25, s1: 0x498, s3: 84, s4: 0x4d8, x3: 44}
- rule: A return goes to the address that was set last
  cases:
  - name: SETRET, then a bundle, at 1 to 4
    run: |
      C.BSTART.STD FALL
      setret 128, ->ra
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a0
      addi ra, 0, ->a1
      setret 128, ->ra
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      addi ra, 0, ->a3
      setret 128, ->ra
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      setret 128, ->ra
      (addi x3, 1, ->x3)*3
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      addi ra, 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52c, a0: 0x204, a1: 0x202, a2: 0x30e, a3: 0x30c, a4: 0x418, a5: 0x416, a6: 0x522, a7: 0x520, ra: 0x520, x3: 6}
  - name: SETRET, then a bundle, at 5 to 8
    run: |
      C.BSTART.STD FALL
      setret 128, ->ra
      (addi x3, 1, ->x3)*4
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a0
      addi ra, 0, ->a1
      setret 128, ->ra
      (addi x3, 1, ->x3)*5
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      addi ra, 0, ->a3
      setret 128, ->ra
      (addi x3, 1, ->x3)*6
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      setret 128, ->ra
      (addi x3, 1, ->x3)*7
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      addi ra, 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52c, a0: 0x204, a1: 0x202, a2: 0x30e, a3: 0x30c, a4: 0x418, a5: 0x416, a6: 0x522, a7: 0x520, ra: 0x520, x3: 22}
  - name: SETRET, then FRET.RA, at 1 to 4
    given: {sp: 0x400, a0: 5, a3: 5, a6: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      setret 128, ->ra
      C.BSTOP
      FRET.RA [a0 ~ a0], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a1
      addi ra, 0, ->a2
      setret 128, ->ra
      addi x3, 1, ->x3
      C.BSTOP
      FRET.RA [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      setret 128, ->ra
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FRET.RA [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a7
      addi ra, 0, ->s0
      setret 128, ->ra
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FRET.RA [s1 ~ s1], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->s2
      addi ra, 0, ->s3
      C.BSTOP
    expect: {tpc: 0x52c, sp: 0x420, a0: 0, a1: 0x204, a2: 0x202, a3: 0, a4: 0x30e, a5: 0x30c, a6: 0, a7: 0x418, ra: 0x520, s0: 0x416, s1: 0, s2: 0x522, s3: 0x520, x3: 6}
  - name: SETRET, then FRET.RA, at 5 to 8
    given: {sp: 0x400, a0: 5, a3: 5, a6: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      setret 128, ->ra
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FRET.RA [a0 ~ a0], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a1
      addi ra, 0, ->a2
      setret 128, ->ra
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FRET.RA [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      setret 128, ->ra
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FRET.RA [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a7
      addi ra, 0, ->s0
      setret 128, ->ra
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FRET.RA [s1 ~ s1], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->s2
      addi ra, 0, ->s3
      C.BSTOP
    expect: {tpc: 0x52c, sp: 0x420, a0: 0, a1: 0x204, a2: 0x202, a3: 0, a4: 0x30e, a5: 0x30c, a6: 0, a7: 0x418, ra: 0x520, s0: 0x416, s1: 0, s2: 0x522, s3: 0x520, x3: 22}
  - name: FEXIT, then a bundle, at 1 to 4
    given: {sp: 0x400, memory: {0x408: 0202, 0x448: 0c03, 0x488: 1604, 0x4c8: 2005}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 16
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a0
      addi ra, 0, ->a1
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      addi ra, 0, ->a3
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      addi ra, 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52c, sp: 0x4d0, a0: 0x204, a1: 0x202, a2: 0x30e, a3: 0x30c, a4: 0x418, a5: 0x416, a6: 0x522, a7: 0x520, ra: 0x520, x3: 6}
  - name: FEXIT, then a bundle, at 5 to 8
    given: {sp: 0x400, memory: {0x408: 0202, 0x448: 0c03, 0x488: 1604, 0x4c8: 2005}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a0
      addi ra, 0, ->a1
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      addi ra, 0, ->a3
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      C.BSTOP
      C.BSTART.STD RET
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      addi ra, 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52c, sp: 0x4d0, a0: 0x204, a1: 0x202, a2: 0x30e, a3: 0x30c, a4: 0x418, a5: 0x416, a6: 0x522, a7: 0x520, ra: 0x520, x3: 22}
  - name: FEXIT, then FRET.RA, at 1 to 4
    given: {sp: 0x400, a0: 5, a3: 5, a6: 5, s1: 5, memory: {0x408: 0202, 0x448: 0c03, 0x488: 1604, 0x4c8: 2005}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 16
      FRET.RA [a0 ~ a0], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a1
      addi ra, 0, ->a2
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 56
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FRET.RA [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 56
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FRET.RA [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a7
      addi ra, 0, ->s0
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 56
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FRET.RA [s1 ~ s1], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->s2
      addi ra, 0, ->s3
      C.BSTOP
    expect: {tpc: 0x52c, sp: 0x4d8, a0: 0, a1: 0x204, a2: 0x202, a3: 0, a4: 0x30e, a5: 0x30c, a6: 0, a7: 0x418, ra: 0x520, s0: 0x416, s1: 0, s2: 0x522, s3: 0x520, x3: 6}
  - name: FEXIT, then FRET.RA, at 5 to 8
    given: {sp: 0x400, a0: 5, a3: 5, a6: 5, s1: 5, memory: {0x408: 0202, 0x448: 0c03, 0x488: 1604, 0x4c8: 2005}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FRET.RA [a0 ~ a0], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a1
      addi ra, 0, ->a2
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 56
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FRET.RA [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi ra, 0, ->a5
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 56
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FRET.RA [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->a7
      addi ra, 0, ->s0
      C.BSTOP
      FEXIT [ra ~ ra], sp!, 56
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FRET.RA [s1 ~ s1], sp!, 8
      C.BSTART.STD FALL
      addtpc 0, ->s2
      addi ra, 0, ->s3
      C.BSTOP
    expect: {tpc: 0x52c, sp: 0x4d8, a0: 0, a1: 0x204, a2: 0x202, a3: 0, a4: 0x30e, a5: 0x30c, a6: 0, a7: 0x418, ra: 0x520, s0: 0x416, s1: 0, s2: 0x522, s3: 0x520, x3: 22}
