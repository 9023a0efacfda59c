## Naming the mistake behind a failure

naming-one = 원인으로 보이는 실수: { $name } ({ $title })
naming-lines = { $language } 코드에서 틀린 줄(-)과 비슷한 곳을 찾아 맞는 줄(+)로 고치세요:
naming-evidence = 이 실수가 있는 탐색은 미로 { $agreed }개에서 내 프로그램과 똑같이 답했고(그중 오답 { $wrong }개), 어긋난 미로는 없었습니다. 소스 코드를 읽고 판단한 것은 아닙니다.
naming-open = 틀리기 시작하는 단계를 보려면:
naming-several = 다음 실수가 모두 프로그램의 답과 맞고, 미로 { $mazes }개로는 가려내지 못했습니다:
naming-read-more = 자세히 보려면: keymaze mistakes NAME --format { $format }
naming-none = 목록의 실수 하나로는 프로그램의 답이 설명되지 않습니다. 다른 실수이거나, 둘이 겹쳤을 수 있습니다.
naming-see-catalogue = 실수 목록을 보려면: keymaze mistakes --format { $format }
