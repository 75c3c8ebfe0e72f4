id: PTO-AVS-SYS-SSRSWAP-ACCESS-001
summary: "SSRSWAP: directions"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: A read-only register cannot be written, nor a write-only one read
breaks: system-register-writable
expect: {fault: IllegalInstruction}
cases:
- name: TIME
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, TIME, ->a1
- name: CORE_ID
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, CORE_ID, ->a1
- name: VENDOR
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, VENDOR, ->a1
- name: VERSION
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, VERSION, ->a1
- name: CORE_FEATURE
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, CORE_FEATURE, ->a1
- name: THREAD_ID
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, THREAD_ID, ->a1
- name: TILE_CAPACITY
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, TILE_CAPACITY, ->a1
- name: BLOCKNUM
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, BLOCKNUM, ->a1
- name: BLOCKID
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, BLOCKID, ->a1
- name: CYCLE
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, CYCLE, ->a1
- name: IPENDING_ACR0
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, IPENDING_ACR0, ->a1
- name: TOPEI_ACR0
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, TOPEI_ACR0, ->a1
- name: EOIEI_ACR0
  breaks: system-register-readable
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, EOIEI_ACR0, ->a1
- name: TIMER_TIME_ACR0
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, TIMER_TIME_ACR0, ->a1
- name: DBGID_ACR0
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrswap a0, DBGID_ACR0, ->a1
- name: nothing is pushed
  breaks: system-register-readable
  run: BSTART.SYS FALL; ssrswap zero, EOIEI_ACR0, ->t
