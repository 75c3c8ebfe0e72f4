id: PTO-AVS-SYS-SSRSET-ACCESS-001
summary: "SSRSET: directions"
instruction: SSRSET
origin: avs fill, with the model's results
rule: A read-only register cannot be written, nor a write-only one read
breaks: system-register-writable
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- name: TIME
  run: BSTART.SYS FALL; ssrset a0, TIME
- name: CORE_ID
  run: BSTART.SYS FALL; ssrset a0, CORE_ID
- name: VENDOR
  run: BSTART.SYS FALL; ssrset a0, VENDOR
- name: VERSION
  run: BSTART.SYS FALL; ssrset a0, VERSION
- name: CORE_FEATURE
  run: BSTART.SYS FALL; ssrset a0, CORE_FEATURE
- name: THREAD_ID
  run: BSTART.SYS FALL; ssrset a0, THREAD_ID
- name: TILE_CAPACITY
  run: BSTART.SYS FALL; ssrset a0, TILE_CAPACITY
- name: BLOCKNUM
  run: BSTART.SYS FALL; ssrset a0, BLOCKNUM
- name: BLOCKID
  run: BSTART.SYS FALL; ssrset a0, BLOCKID
- name: CYCLE
  run: BSTART.SYS FALL; ssrset a0, CYCLE
- name: IPENDING_ACR0
  run: BSTART.SYS FALL; ssrset a0, IPENDING_ACR0
- name: TOPEI_ACR0
  run: BSTART.SYS FALL; ssrset a0, TOPEI_ACR0
- name: TIMER_TIME_ACR0
  run: BSTART.SYS FALL; ssrset a0, TIMER_TIME_ACR0
- name: DBGID_ACR0
  run: BSTART.SYS FALL; ssrset a0, DBGID_ACR0
