id: PTO-AVS-BLOCK-MCOPY-XLEN-001
summary: MCOPY copies any length, in steps
instruction: MCOPY
origin: avs fill, with the model's results
run: MCOPY [a0, a1, a2]
cases:
- rule: Any number of bytes is copied, at any alignment, and no register changes
  cases:
  - name: 1 bytes
    given: {a0: 0x601, a1: 0x401, a2: 1, memory: {0x401: 668a}}
    expect: {memory: {0x601: 66}}
  - name: 2 bytes
    given: {a0: 0x602, a1: 0x402, a2: 2, memory: {0x402: 0308c2}}
    expect: {memory: {0x602: 0308}}
  - name: 3 bytes
    given: {a0: 0x603, a1: 0x400, a2: 3, memory: {0x400: e990254f}}
    expect: {memory: {0x603: e99025}}
  - name: 7 bytes
    given: {a0: 0x602, a1: 0x401, a2: 7, memory: {0x401: 3af2bb757f1be787}}
    expect: {memory: {0x602: 3af2bb757f1be7}}
  - name: 8 bytes
    given: {a0: 0x603, a1: 0x402, a2: 8, memory: {0x402: d1aaedd5cfaf6bd0 23}}
    expect: {memory: {0x603: d1aaedd5cfaf6bd0}}
  - name: 15 bytes
    given: {a0: 0x600, a1: 0x400, a2: 15, memory: {0x400: 0828e8d9bf14ed8a ae1ecde6c8b8e1cb}}
    expect: {memory: {0x600: 0828e8d9bf14ed8a ae1ecde6c8b8e1}}
  - name: 63 bytes
    given: {a0: 0x603, a1: 0x400, a2: 63, memory: {0x400: b0523cab04578eee 553489655118f2df 7b745d6c1204c7f0 7c399132b54dd111 1b1a12eef6cd1943 2814901f2228748e 7aef75c8a5d57245 92a4cdafe1249d04}}
    expect: {memory: {0x603: b0523cab04578eee 553489655118f2df 7b745d6c1204c7f0 7c399132b54dd111 1b1a12eef6cd1943 2814901f2228748e 7aef75c8a5d57245 92a4cdafe1249d}}
  - name: 64 bytes
    given: {a0: 0x604, a1: 0x401, a2: 64, memory: {0x401: 62f4c0f376974b0a 9687bbacef205068 f51cb45edb32b5d2 ab59fbdd073c5078 f5737835da0f3903 34426a1112ba3095 5ecb0dcdb2b45b22 5d521af7e001907f 5f}}
    expect: {memory: {0x604: 62f4c0f376974b0a 9687bbacef205068 f51cb45edb32b5d2 ab59fbdd073c5078 f5737835da0f3903 34426a1112ba3095 5ecb0dcdb2b45b22 5d521af7e001907f}}
  - name: 65 bytes
    given: {a0: 0x600, a1: 0x402, a2: 65, memory: {0x402: ae04853669ab0bc0 955b5248691182fc 7a3ac6ee50d3ea38 a4b1db7a9766f4b6 4b8cd518e167fd12 55f46861a90e1a8b 0fbf1be028ee7c42 6c602f7e58a9bc1c ce8f}}
    expect: {memory: {0x600: ae04853669ab0bc0 955b5248691182fc 7a3ac6ee50d3ea38 a4b1db7a9766f4b6 4b8cd518e167fd12 55f46861a90e1a8b 0fbf1be028ee7c42 6c602f7e58a9bc1c ce}}
  - name: 257 bytes
    given: {a0: 0x602, a1: 0x402, a2: 0x101, memory: {0x402: dc935021eaf8957b d464c5b4c1b90e98 99c78d032b682b2b 54ab439a6571ad47 83ac5d9beb78ecb1 a781a6d10d9265dc f4d38dd83f4d6dae d59a46cc147872df 64c8c7629382b263 1df20cead595f62d 016d5d7091cab9b8 5dc7ee9d5394842e cd3df7d927bb4031 82164f0cad401d40 04f0e56df4406073 1f06d357b9b42172 ffd10fc10759be1e a458752051542761 6fc280d19fa32832 b9bb39fcc652a9ac 88fc9c79a09f02fb 6b79dc74a3077e31 7b0d4f39d44a765f 9882831674ec7e36 1b8176152ccb82d3 312d080495f328e9 f197b545a5f6f1af 3da72a715a0ae52f c38256419b0be224 a529fa666ee09878 c770851c537ff7ef d74090b9d372e44b 8533}}
    expect: {memory: {0x602: dc935021eaf8957b d464c5b4c1b90e98 99c78d032b682b2b 54ab439a6571ad47 83ac5d9beb78ecb1 a781a6d10d9265dc f4d38dd83f4d6dae d59a46cc147872df 64c8c7629382b263 1df20cead595f62d 016d5d7091cab9b8 5dc7ee9d5394842e cd3df7d927bb4031 82164f0cad401d40 04f0e56df4406073 1f06d357b9b42172 ffd10fc10759be1e a458752051542761 6fc280d19fa32832 b9bb39fcc652a9ac 88fc9c79a09f02fb 6b79dc74a3077e31 7b0d4f39d44a765f 9882831674ec7e36 1b8176152ccb82d3 312d080495f328e9 f197b545a5f6f1af 3da72a715a0ae52f c38256419b0be224 a529fa666ee09878 c770851c537ff7ef d74090b9d372e44b 85}}
  - name: downwards
    given: {a0: 0x400, a1: 0x600, a2: 12, memory: {0x600: 3d4c2eea4399f2b1 55616f89cc}}
    expect: {memory: {0x400: 3d4c2eea4399f2b1 55616f89}}
  - name: inside a bundle
    given: {a0: 0x600, a1: 0x400, a2: 4, memory: {0x400: 231256fbd2}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; lsrget 0, ->a3
    expect:
    - {a3: 0x100, memory: {0x600: 231256fb}}
    - {fault: BundleControl, memory: {0x600: 231256fb}}
  - name: and on again
    given: {a0: 0x600, a1: 0x400, a2: 3, memory: {0x400: a6986675}}
    run: MCOPY [a0, a1, a2]; addi a0, 8, ->a1; MCOPY [a1, a0, a2]
    expect: {a1: 0x608, memory: {0x600: a698660000000000 a69866}}
- rule: No bytes touch no address
  cases:
  - name: 0 bytes
    given: {a0: -1, a1: -1}
    expect: {}
- rule: Its stores drop a reservation
  cases:
  - name: a reserved line
    given: {a0: 0x600, a1: 0x400, a2: 2, memory: {0x400: 03ff52}}
    run: lr.d [a0], ->a3; MCOPY [a0, a1, a2]; sc.d a2, [a0], ->a4
    expect: {a4: 1, memory: {0x600: 03ff}}
- rule: It goes up in steps of 8, 4, 2 and 1; the step that faults moves nothing
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a source past memory
    given: {a0: 0x600, a1: 0xfed, a2: 24, memory: {0xfed: 4960d56b16ffe687 2effbf211e4ec39d ec3535}}
    expect: {fault: DataPage, address: 0xffd, memory: {0x600: 4960d56b16ffe687 2effbf211e4ec39d}}
  - name: a destination past memory
    given: {a0: 0xfed, a1: 0x400, a2: 24, memory: {0x400: 3a172a597be616d6 a2c8ddd2a6fba059 ee5471cf509a58cd ed}}
    expect: {fault: DataPage, address: 0xffd, memory: {0xfed: 3a172a597be616d6 a2c8ddd2a6fba059}}
  - name: in a step of 4
    given: {a0: 0xff6, a1: 0x400, a2: 15, memory: {0x400: d28ea540d5679aea 38a229b0eaef2077}}
    expect: {fault: DataPage, address: 0xffe, memory: {0xff6: d28ea540d5679aea}}
  - name: in a step of 2
    given: {a0: 0xffb, a1: 0x400, a2: 7, memory: {0x400: e70e80ae724f26ad}}
    expect: {fault: DataPage, address: 0xfff, memory: {0xffb: e70e80ae}}
  - name: in a step of 1
    given: {a0: 0xffa, a1: 0x400, a2: 7, memory: {0x400: a93f6aac5e38324d}}
    expect: {fault: DataPage, address: 0x1000, memory: {0xffa: a93f6aac5e38}}
  - name: a source of 32 bits
    given: {a0: 0x600, a1: 0x80008400, a2: 8}
    expect: {fault: DataPage, address: 0x80008400}
  - name: both outside, the source first
    given: {a0: 0x1000, a1: 0x1008, a2: 8}
    expect: {fault: DataPage, address: 0x1008}
  - name: beyond ring 2
    given: {a0: 0xbf8, a1: 0x400, a2: 9, ring: 2, memory: {0x400: 574dc54d3588e5eb 70f6}}
    expect: {fault: DataPage, address: 0xc00, ring: 1, memory: {0xbf8: 574dc54d3588e5eb}}
  - name: a length over 32 bits
    given: {a0: 0x10000000000, a1: 0x400, a2: 0x100000000}
    expect: {fault: DataPage, address: 0x10000000000}
