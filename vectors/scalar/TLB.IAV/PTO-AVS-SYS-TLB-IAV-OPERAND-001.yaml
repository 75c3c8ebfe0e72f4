id: PTO-AVS-SYS-TLB-IAV-OPERAND-001
summary: "TLB.IAV: wide operands"
instruction: TLB.IAV
origin: avs fill, with the model's results
rule: An address space's number has 16 bits, and bits 63:47 of an address agree
tags: [memory-bound]
breaks: address-canonical
run: BSTART.SYS FALL; tlb.iav a0
cases:
- name: only bit 47 set
  given: {a0: 0x90d3210436f4}
  expect: {fault: DataPage, address: 0x90d3210436f4}
- name: only bit 48 set
  given: {a0: 0x10e9e1fe0d7c5}
  expect: {fault: DataPage, address: 0x10e9e1fe0d7c5}
- name: only bit 49 set
  given: {a0: 0x26b889e77c610}
  expect: {fault: DataPage, address: 0x26b889e77c610}
- name: only bit 50 set
  given: {a0: 0x43dec103eb6f4}
  expect: {fault: DataPage, address: 0x43dec103eb6f4}
- name: only bit 51 set
  given: {a0: 0x8752f3e6ce2f6}
  expect: {fault: DataPage, address: 0x8752f3e6ce2f6}
- name: only bit 52 set
  given: {a0: 0x1027360f182585}
  expect: {fault: DataPage, address: 0x1027360f182585}
- name: only bit 53 set
  given: {a0: 0x206c35f54eacb7}
  expect: {fault: DataPage, address: 0x206c35f54eacb7}
- name: only bit 54 set
  given: {a0: 0x4024abdd7dd0e0}
  expect: {fault: DataPage, address: 0x4024abdd7dd0e0}
- name: only bit 55 set
  given: {a0: 0x8069f0e3691e98}
  expect: {fault: DataPage, address: 0x8069f0e3691e98}
- name: only bit 56 set
  given: {a0: 0x1003f1e23838f96}
  expect: {fault: DataPage, address: 0x1003f1e23838f96}
- name: only bit 57 set
  given: {a0: 0x2006bf2dcc9f056}
  expect: {fault: DataPage, address: 0x2006bf2dcc9f056}
- name: only bit 58 set
  given: {a0: 0x400393b77f882e1}
  expect: {fault: DataPage, address: 0x400393b77f882e1}
- name: only bit 59 set
  given: {a0: 0x800519c92e524fc}
  expect: {fault: DataPage, address: 0x800519c92e524fc}
- name: only bit 60 set
  given: {a0: 0x1000357f48e0efa2}
  expect: {fault: DataPage, address: 0x1000357f48e0efa2}
- name: only bit 61 set
  given: {a0: 0x20005b4d81e77497}
  expect: {fault: DataPage, address: 0x20005b4d81e77497}
- name: only bit 62 set
  given: {a0: 0x40000713a018b06b}
  expect: {fault: DataPage, address: 0x40000713a018b06b}
- name: only bit 63 set
  given: {a0: 0x8000618f2f3a32a3}
  expect: {fault: DataPage, address: 0x8000618f2f3a32a3}
- name: only bit 47 clear
  given: {a0: 0xffff7fffffffffff}
  expect: {fault: DataPage, address: 0xffff7fffffffffff}
- name: only bit 48 clear
  given: {a0: 0xfffeffffffffffff}
  expect: {fault: DataPage, address: 0xfffeffffffffffff}
- name: only bit 63 clear
  given: {a0: 0x7fffffffffffffff}
  expect: {fault: DataPage, address: 0x7fffffffffffffff}
