id: PTO-AVS-BLOCK-MSET-FILL-001
summary: "MSET: fills, long fills, outside"
instruction: MSET
origin: avs fill, with the model's results
run: MSET [a0, a1, a2]
cases:
- rule: The low byte of the value fills up to 63 bytes, at any alignment
  cases:
  - name: 1 bytes
    given: {a0: 0x403, a1: 0x123c8bd3a22efe2f, a2: 1}
    expect: {memory: {0x403: 2f}}
  - name: 2 bytes
    given: {a0: 0x406, a1: 0xa62f0d1747585909, a2: 2}
    expect: {memory: {0x406: 0909}}
  - name: 3 bytes
    given: {a0: 0x401, a1: 0x7b58f1434dc9b94b, a2: 3}
    expect: {memory: {0x401: 4b4b4b}}
  - name: 4 bytes
    given: {a0: 0x404, a1: 0x384409a9629845d5, a2: 4}
    expect: {memory: {0x404: d5d5d5d5}}
  - name: 5 bytes
    given: {a0: 0x407, a1: 0x1020694f5632367f, a2: 5}
    expect: {memory: {0x407: 7f7f7f7f7f}}
  - name: 6 bytes
    given: {a0: 0x402, a1: 0x71e0be5e92809ca7, a2: 6}
    expect: {memory: {0x402: a7a7a7a7a7a7}}
  - name: 7 bytes
    given: {a0: 0x405, a1: 0xc889d792cf51bf31, a2: 7}
    expect: {memory: {0x405: 31313131313131}}
  - name: 8 bytes
    given: {a0: 0x400, a1: 0x2d70865e17033d5f, a2: 8}
    expect: {memory: {0x400: 5f5f5f5f5f5f5f5f}}
  - name: 9 bytes
    given: {a0: 0x403, a1: 0x39546fe4399b56a1, a2: 9}
    expect: {memory: {0x403: a1a1a1a1a1a1a1a1 a1}}
  - name: 10 bytes
    given: {a0: 0x406, a1: 0xb36548fe4ff958d5, a2: 10}
    expect: {memory: {0x406: d5d5d5d5d5d5d5d5 d5d5}}
  - name: 11 bytes
    given: {a0: 0x401, a1: 0xb7c2ee1eddedfe7d, a2: 11}
    expect: {memory: {0x401: 7d7d7d7d7d7d7d7d 7d7d7d}}
  - name: 12 bytes
    given: {a0: 0x404, a1: 0x722a0c1d4f8e9cf, a2: 12}
    expect: {memory: {0x404: cfcfcfcfcfcfcfcf cfcfcfcf}}
  - name: 13 bytes
    given: {a0: 0x407, a1: 0x794914f29773d861, a2: 13}
    expect: {memory: {0x407: 6161616161616161 6161616161}}
  - name: 14 bytes
    given: {a0: 0x402, a1: 0x485727a5f6236aa9, a2: 14}
    expect: {memory: {0x402: a9a9a9a9a9a9a9a9 a9a9a9a9a9a9}}
  - name: 15 bytes
    given: {a0: 0x405, a1: 0x55cc498dd051e313, a2: 15}
    expect: {memory: {0x405: 1313131313131313 13131313131313}}
  - name: 16 bytes
    given: {a0: 0x400, a1: 0x87be9eda1a5cea79, a2: 16}
    expect: {memory: {0x400: 7979797979797979 7979797979797979}}
  - name: 17 bytes
    given: {a0: 0x403, a1: 0x419e7c6e1d167ea1, a2: 17}
    expect: {memory: {0x403: a1a1a1a1a1a1a1a1 a1a1a1a1a1a1a1a1 a1}}
  - name: 31 bytes
    given: {a0: 0x405, a1: 0x26366bc293b2845, a2: 31}
    expect: {memory: {0x405: 4545454545454545 4545454545454545 4545454545454545 45454545454545}}
  - name: 32 bytes
    given: {a0: 0x400, a1: 0xc93a4a2bf8f142bb, a2: 32}
    expect: {memory: {0x400: bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb}}
  - name: 33 bytes
    given: {a0: 0x403, a1: 0xb7447fce33d92115, a2: 33}
    expect: {memory: {0x403: 1515151515151515 1515151515151515 1515151515151515 1515151515151515 15}}
  - name: 48 bytes
    given: {a0: 0x400, a1: 0x2b332178caab9cf9, a2: 48}
    expect: {memory: {0x400: f9f9f9f9f9f9f9f9 f9f9f9f9f9f9f9f9 f9f9f9f9f9f9f9f9 f9f9f9f9f9f9f9f9 f9f9f9f9f9f9f9f9 f9f9f9f9f9f9f9f9}}
  - name: 62 bytes
    given: {a0: 0x402, a1: 0xd24357c6e3353e9d, a2: 62}
    expect: {memory: {0x402: 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d}}
  - name: 63 bytes
    given: {a0: 0x405, a1: 0x5a5031bafb6c8571, a2: 63}
    expect: {memory: {0x405: 7171717171717171 7171717171717171 7171717171717171 7171717171717171 7171717171717171 7171717171717171 7171717171717171 71717171717171}}
  - name: 2 bytes from 1 before a line
    given: {a0: 0x43f, a1: 0xd1db139f75252f6b, a2: 2}
    expect: {memory: {0x43f: 6b6b}}
  - name: 2 bytes from 1 before a page
    given: {a0: 0xfff, a1: 0x507b0c8f1fd19831, a2: 2, memory_size: 8192}
    expect: {memory: {0xfff: 3131}}
  - name: 63 bytes from 5 before a line
    given: {a0: 0x43b, a1: 0x34df0cde4aba6c59, a2: 63}
    expect: {memory: {0x43b: 5959595959595959 5959595959595959 5959595959595959 5959595959595959 5959595959595959 5959595959595959 5959595959595959 59595959595959}}
  - name: 63 bytes from 5 before a page
    given: {a0: 0xffb, a1: 0xd2dc96d8bc9c010d, a2: 63, memory_size: 8192}
    expect: {memory: {0xffb: 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d}}
  - name: 40 bytes from 32 before a line
    given: {a0: 0x420, a1: 0xea6540cb6e4d2a49, a2: 40}
    expect: {memory: {0x420: 4949494949494949 4949494949494949 4949494949494949 4949494949494949 4949494949494949}}
  - name: 40 bytes from 32 before a page
    given: {a0: 0xfe0, a1: 0xf1caad23b8c44103, a2: 40, memory_size: 8192}
    expect: {memory: {0xfe0: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 0303030303030303}}
  - name: 63 bytes from 62 before a line
    given: {a0: 0x402, a1: 0xe60ae009e97c0c39, a2: 63}
    expect: {memory: {0x402: 3939393939393939 3939393939393939 3939393939393939 3939393939393939 3939393939393939 3939393939393939 3939393939393939 39393939393939}}
  - name: 63 bytes from 62 before a page
    given: {a0: 0xfc2, a1: 0x4347c508d4e38bcb, a2: 63, memory_size: 8192}
    expect: {memory: {0xfc2: cbcbcbcbcbcbcbcb cbcbcbcbcbcbcbcb cbcbcbcbcbcbcbcb cbcbcbcbcbcbcbcb cbcbcbcbcbcbcbcb cbcbcbcbcbcbcbcb cbcbcbcbcbcbcbcb cbcbcbcbcbcbcb}}
  - name: with 0x100
    given: {a0: 0x401, a1: 0x100, a2: 3, memory: {0x400: d67c05b032}}
    expect: {memory: {0x401: 000000}}
  - name: with 0xff
    given: {a0: 0x401, a1: 0xff, a2: 3, memory: {0x400: 40788c9b23}}
    expect: {memory: {0x401: ffffff}}
- rule: No bytes touch no address
  cases:
  - name: 0 bytes
    given: {a0: -1, a1: 0x6a51a4ff8bf7a957}
    expect: {}
- rule: Its stores drop a reservation
  given: {a0: 0x43f, a2: 2}
  cases:
  - name: its first line reserved
    given: {a1: 0x855549a7ae50ec2b}
    run: addi zero, 0x400, ->s0; lr.d [s0], ->s1; MSET [a0, a1, a2]; sc.d a2, [s0], ->s2
    expect: {s0: 0x400, s2: 1, memory: {0x43f: 2b2b}}
  - name: its last line reserved
    given: {a1: 0x4f901ee427d0dbad}
    run: addi zero, 0x440, ->s0; lr.d [s0], ->s1; MSET [a0, a1, a2]; sc.d a2, [s0], ->s2
    expect: {s0: 0x440, s2: 1, memory: {0x43f: adad}}
- rule: More than 63 bytes is illegal, or else all are filled (E39)
  breaks: fill-within-limit
  cases:
  - name: 0x40 bytes
    given: {a0: 0x400, a1: 7, a2: 64}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707}}
  - name: 0x41 bytes
    given: {a0: 0x400, a1: 7, a2: 65}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 07}}
  - name: 0x81 bytes
    given: {a0: 0x400, a1: 7, a2: 0x81}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 07}}
  - name: 0x101 bytes
    given: {a0: 0x400, a1: 7, a2: 0x101}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*257}}
  - name: 0x201 bytes
    given: {a0: 0x400, a1: 7, a2: 0x201}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*513}}
  - name: 0x401 bytes
    given: {a0: 0x400, a1: 7, a2: 0x401}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*1025}}
  - name: 0x801 bytes
    given: {a0: 0x400, a1: 7, a2: 0x801}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*2049}}
  - name: 0x1001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: across two pages
    given: {a0: 0xffd, a1: 0xc887c3cb42799fe9, a2: 0x104d, memory_size: 16384}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0xffd: (e9)*4173}}
  - name: which outranks a page fault
    given: {a0: 0x1000, a1: 0x62eef1836987a57b, a2: 64}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x1000}
- rule: If any byte is outside memory, none is written
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the last byte
    given: {a0: 0xff0, a1: 0x4c44ef084c668acd, a2: 17}
    expect: {fault: DataPage, address: 0xff0}
  - name: an address over 32 bits
    given: {a0: 0x100000400, a1: 0x707be9bb47e90833, a2: 1}
    expect: {fault: DataPage, address: 0x100000400}
  - name: the last address
    given: {a0: -1, a1: 0x4f5a1894160fee2d, a2: 1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: beyond ring 2
    given: {a0: 0xbff, a1: 0xdb683b93ced021d7, a2: 2, ring: 2}
    expect: {fault: DataPage, address: 0xbff, ring: 1}
